use super::{Button, Dialog, Headline};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ConfirmProps {
    pub question: AttrValue,
    pub detail: AttrValue,
    /// The label of the button that confirms.
    pub yes: AttrValue,
    /// The label of the button that doesn't.
    #[prop_or("Cancel")]
    pub no: &'static str,
    /// Gets whether the answer was yes.
    pub on_answer: Callback<bool>,
    /// Buttons for any other answers.
    #[prop_or_default]
    pub children: Html,
}

/// A modal confirmation dialog. The safe answer has the focus.
#[component]
pub fn Confirm(props: &ConfirmProps) -> Html {
    let answer = |yes| props.on_answer.reform(move |()| yes);
    html! {
        <Dialog label={&props.question} on_close={answer(false)}>
            <Headline title={&props.question} detail={&props.detail} />
            <div class="row">
                <Button label={props.no} onclick={answer(false)} />
                <Button label={&props.yes} class="button primary" onclick={answer(true)} />
                { props.children.clone() }
            </div>
        </Dialog>
    }
}
