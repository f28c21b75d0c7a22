use super::{Button, all, button, group, say};
use crate::ui::hooks::after_render;
use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    pub question: &'static str,
    pub detail: &'static str,
    pub yes: &'static str,
    /// Gets whether the answer was yes.
    pub answer: Callback<bool>,
}

/// A question that holds the page until it is answered. The safe answer has the focus.
#[function_component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let dialog = use_node_ref();
    use_memo((), |()| {
        let dialog = dialog.clone();
        after_render(Box::new(move || {
            dialog.cast().as_ref().map(HtmlDialogElement::show_modal);
        }));
    });
    // Closing gives the focus back to where it was, which merely removing would not.
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    let answer = |yes| props.answer.reform(move |()| yes);
    let agree = Button {
        label: props.yes,
        class: "button brass",
        ..Button::default()
    };
    let answers = all([button("Cancel", answer(false)), agree.on(answer(true))]);
    html! {
        <dialog ref={dialog} aria-label={props.question} oncancel={answer(false).reform(|_| ())}>
            {say(props.question, props.detail)}
            {group("row", answers)}
        </dialog>
    }
}
