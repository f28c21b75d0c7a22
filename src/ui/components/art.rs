use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ArtProps {
    /// The id of a symbol in `assets/art.svg`.
    pub symbol: AttrValue,
    #[prop_or_default]
    pub class: Option<&'static str>,
}

/// A decorative SVG image, hidden from screen readers.
#[component]
pub fn Art(ArtProps { symbol, class }: &ArtProps) -> Html {
    html! {
        <svg class={*class} aria-hidden="true">
            <use href={format!("#{symbol}")} />
        </svg>
    }
}
