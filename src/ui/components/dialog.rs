use web_sys::HtmlDialogElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DialogProps {
    /// Names it for screen readers.
    pub label: AttrValue,
    /// For Escape.
    pub on_close: Callback<()>,
    pub children: Html,
}

/// Holds the page for as long as it is drawn. Its first control has the focus.
#[component]
pub fn Dialog(props: &DialogProps) -> Html {
    let dialog = use_node_ref();
    use_effect_with(dialog.clone(), |dialog| {
        let dialog = dialog.cast::<HtmlDialogElement>();
        dialog.as_ref().map(HtmlDialogElement::show_modal);
        // Closing gives the focus back to where it was, which merely removing would not.
        move || dialog.iter().for_each(HtmlDialogElement::close)
    });
    html! {
        <dialog ref={dialog} aria-label={&props.label} oncancel={props.on_close.reform(drop)}>
            { props.children.clone() }
        </dialog>
    }
}
