use super::Button;
use crate::browser::files;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CopyButtonProps {
    pub label: &'static str,
    /// Makes the text, which may be long, only when it is wanted.
    pub text: Callback<(), String>,
    /// Whether it opens the system's share sheet, where there is one.
    #[prop_or_default]
    pub shares: bool,
    /// Whether it is the page's next step.
    #[prop_or_default]
    pub primary: bool,
}

/// A button that copies some text and says whether it did.
#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let status = use_state(|| "");
    let (shares, set_status) = (props.shares, status.setter());
    let text = props.text.clone();
    let copy = move |()| {
        let (text, set_status) = (text.emit(()), set_status.clone());
        if !(shares && files::share(&text)) {
            files::copy(&text, move |copied| {
                set_status.set(if copied { "Copied" } else { "The browser would not copy it" });
            });
        }
    };
    html! {
        <>
            <Button label={props.label} primary={props.primary} onclick={copy} />
            <span class="status" role="status" aria-live="polite">{ *status }</span>
        </>
    }
}
