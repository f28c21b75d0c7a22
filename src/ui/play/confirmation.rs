use crate::ui::components::Confirm;
use crate::ui::lazy::lazy_fn;
use yew::prelude::*;

/// A question to ask before going ahead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Confirmation {
    /// The question, such as "Quit this game?"
    pub question: &'static str,
    /// What going ahead would mean.
    pub detail: &'static str,
    /// The label of the button that goes ahead.
    pub yes: &'static str,
}

lazy_fn! {
    static DIALOG: fn((Confirmation, Callback<bool>)) -> Html = |(asked, on_answer)| html! {
        <Confirm question={asked.question} detail={asked.detail} yes={asked.yes} {on_answer} />
    }, in pages;
}

/// The dialog that asks this question. `on_answer` gets whether the answer was yes.
pub fn ask(confirmation: Confirmation, on_answer: Callback<bool>) -> Html {
    DIALOG.render((confirmation, on_answer))
}
