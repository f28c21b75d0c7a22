use super::{all, button};
use crate::browser::files;
use crate::ui::hooks::use_model;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CopyProps {
    pub label: &'static str,
    /// Makes the text, which may be long, only when it is wanted.
    pub text: Callback<(), String>,
}

/// A button that copies some text and says whether it did.
#[function_component]
pub fn CopyButton(props: &CopyProps) -> Html {
    let status = use_model(|| "");
    let done = status.callback(|status, copied| {
        *status = match copied {
            true => "Copied",
            false => "The browser would not copy it",
        };
    });
    let text = props.text.clone();
    let copy = Callback::from(move |()| {
        let done = done.clone();
        files::copy(&text.emit(()), move |copied| done.emit(copied));
    });
    let status = html! { <span class="status" role="status">{*status.get()}</span> };
    all([button(props.label, copy), status])
}
