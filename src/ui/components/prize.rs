use crate::engine::prize::signed;
use yew::prelude::*;

/// A coin with `prize` on it, or a red square if it is a trap.
pub fn prize(prize: i8) -> Html {
    html! { <span class={if prize < 0 { "prize trap" } else { "prize" }}>{ signed(prize) }</span> }
}
