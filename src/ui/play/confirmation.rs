use crate::ui::components::Confirm;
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

/// The dialog that asks this question. `on_answer` gets whether the answer was yes.
pub fn ask(confirmation: Confirmation, on_answer: Callback<bool>) -> Html {
    let Confirmation { question, detail, yes } = confirmation;
    html! { <Confirm {question} {detail} {yes} {on_answer} /> }
}
