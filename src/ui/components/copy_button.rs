use super::Button;
use crate::browser::files;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CopyButtonProps {
    pub label: &'static str,
    /// Builds the text. It may be long, so this is only called when the button is pressed.
    pub text: Callback<(), String>,
    /// Whether it opens the system's share sheet, where there is one.
    #[prop_or_default]
    pub shares: bool,
    /// Whether it is the page's next step.
    #[prop_or_default]
    pub primary: bool,
}

/// A button that copies or shares some text, and says what happened.
///
/// If the share sheet fails, the text is copied. Once a sheet has been opened there is also a
/// "Copy instead" button, because a desktop's sheet may have no Copy.
#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let (status, offers_copy) = (use_state_eq(|| ""), use_state_eq(|| false));
    // The callback's argument is the message to show if copying succeeds.
    let copy = {
        let (text, status, offers_copy) =
            (props.text.clone(), status.setter(), offers_copy.setter());
        Callback::from(move |success: &'static str| {
            let (status, offers_copy) = (status.clone(), offers_copy.clone());
            files::copy(&text.emit(()), move |copied| {
                status.set(if copied { success } else { "The browser would not copy it" });
                // After a failure "Copy instead" stays, because Safari only copies straight after a
                // press.
                if copied {
                    offers_copy.set(false);
                }
            });
        })
    };
    let onclick = {
        let (shares, text, copy) = (props.shares, props.text.clone(), copy.clone());
        let (status, offers_copy) = (status.setter(), offers_copy.setter());
        move |()| {
            let fallback = copy.clone();
            let on_refused = move || fallback.emit("Sharing failed. Copied instead");
            if shares && files::share(&text.emit(()), on_refused) {
                status.set("");
                offers_copy.set(true);
            } else {
                copy.emit("Copied");
            }
        }
    };
    html! {
        <>
            <Button label={props.label} primary={props.primary} {onclick} />
            <span class="status" role="status" aria-live="polite">
                { *status }
                if *offers_copy {
                    <Button label="Copy instead" class="link" onclick={copy.reform(|()| "Copied")} />
                }
            </span>
        </>
    }
}
