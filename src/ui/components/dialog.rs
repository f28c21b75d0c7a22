use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    /// Its accessible name.
    pub label: AttrValue,
    /// Called when Escape is pressed.
    pub on_close: Callback<()>,
    pub children: Html,
}

/// A modal dialog, which is open for as long as it is rendered. Its first control has the focus.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        // `close()` returns the focus to where it was. Only removing the element would not.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={dialog} aria-label={&props.label} oncancel={props.on_close.reform(drop)}>
            { props.children.clone() }
        </dialog>
    }
}
