use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct TilesProps {
    pub word: AttrValue,
    /// How many of the letters the player has taken.
    pub held: usize,
    /// What a screen reader says in their place.
    pub label: AttrValue,
}

/// A word, as a tile for each letter.
#[component]
pub fn Tiles(TilesProps { word, held, label }: &TilesProps) -> Html {
    html! {
        <div key={word.as_str()} class="tiles" role="img" aria-label={label} translate="no">
            for (index, letter) in word.chars().enumerate() {
                <span
                    class={if index < *held { "tile held" } else { "tile" }}
                    style={format!("--i:{index}")}
                >
                    { letter }
                </span>
            }
        </div>
    }
}
