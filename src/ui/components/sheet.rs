use super::WhenVisible;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SheetProps {
    /// What the button that opens it gives as its `popovertarget`.
    pub id: &'static str,
    pub title: &'static str,
    pub children: Html,
}

/// A panel beside the table, which on a phone opens over it.
#[component]
pub fn Sheet(props: &SheetProps) -> Html {
    html! {
        <section id={props.id} class="panel sheet docked" popover="auto">
            <button type="button" class="button close" popovertarget={props.id} popovertargetaction="hide">{ "Close" }</button>
            <h2>{ props.title }</h2>
            <WhenVisible>{ props.children.clone() }</WhenVisible>
        </section>
    }
}
