use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct NameTagProps {
    /// The name.
    pub children: Html,
    pub figure: AttrValue,
    #[prop_or_default]
    pub yours: bool,
}

/// A player's name, kept apart so that no script can move the figure beside it.
#[component]
pub fn NameTag(props: &NameTagProps) -> Html {
    html! {
        <p class={if props.yours { "label yours" } else { "label" }}>
            <bdi translate="no">{&props.children}</bdi>
            <span class="figure">{&props.figure}</span>
        </p>
    }
}
