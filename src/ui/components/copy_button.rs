use crate::browser::files;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct CopyButtonProps {
    pub label: &'static str,
    /// Its accessible name, where several buttons have the same label.
    #[prop_or_default]
    pub name: Option<AttrValue>,
    /// Builds the text. It may be long, so this is only called when the button is pressed.
    pub text: Callback<(), String>,
    /// Whether it opens the system's share sheet, and only copies if that fails.
    #[prop_or_default]
    pub shares: bool,
    /// Whether it is the main button of a dialog, and so gets the focus.
    #[prop_or_default]
    pub primary: bool,
}

/// A button that copies or shares some text, and says what happened.
#[component]
pub fn CopyButton(props: &CopyButtonProps) -> Html {
    let status = use_state_eq(|| "");
    let (shares, text, set_status) = (props.shares, props.text.clone(), status.setter());
    let onclick = move |_| {
        let (text, set_status) = (text.emit(()), set_status.clone());
        let shared = text.clone();
        let copy = move |success| {
            let set_status = set_status.clone();
            files::copy(&text, move |copied| {
                set_status.set(if copied { success } else { "The browser would not copy it" });
            });
        };
        match shares {
            true => files::share(&shared, move || copy("Sharing failed. Copied instead")),
            false => copy("Copied"),
        }
    };
    html! {
        <>
            <button type="button" class={if props.primary { "button primary" } else { "button" }} aria-label={&props.name} autofocus={props.primary} {onclick}>
                { props.label }
            </button>
            <span class="status" role="status" aria-live="polite">{ *status }</span>
        </>
    }
}
