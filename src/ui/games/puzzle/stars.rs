use yew::prelude::*;

/// Three stars, of which `earned` are filled.
pub fn stars(earned: u32) -> Html {
    html! {
        <span class="stars" role="img" aria-label={format!("{earned} of 3 stars")}>
            for star in 0..3 {
                <i class={(star < earned).then_some("earned")} />
            }
        </span>
    }
}
