use crate::browser::page;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct PageProps {
    /// Empty for the lobby.
    pub title: AttrValue,
    /// Whether it is a game's page. That has no room for a visible heading, so its title is in the
    /// header.
    #[prop_or_default]
    pub table: bool,
    /// The content. It is empty for the pages that are plain HTML in `index.html`.
    #[prop_or_default]
    pub children: Html,
}

/// A page with its heading. The title is also set on the document and in the site's header.
#[component]
pub fn Page(props: &PageProps) -> Html {
    use_effect_with((props.title.clone(), props.table), |(title, table)| {
        if let Some(document) = page::document() {
            document.set_title(format!("{title} · Parlour").trim_start_matches(" · "));
        }
        if let Some(label) = page::find("#where") {
            label.set_text_content(table.then_some(title));
        }
    });
    html! {
        if props.children != Html::default() {
            <div class={if props.table { "page" } else { "page narrow" }}>
                <h1 class={props.table.then_some("visually-hidden")} tabindex="-1">{ &props.title }</h1>
                { props.children.clone() }
            </div>
        }
    }
}
