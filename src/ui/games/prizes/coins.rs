//! The row of prizes, and the one that lies on the table.

use crate::engine::high_card::{HighCard, who_wins};
use crate::ui::components::prize;
use crate::ui::games::high_card::layout::{RingLayout, whole};
use crate::ui::games::high_card::{ending::hands_taken, speech::chooser};
use yew::prelude::*;

/// Every prize in order. Those already taken are faint, and the present one has a ring.
pub fn row(game: &HighCard) -> Html {
    let now = game.hands_finished();
    html! {
        <ol class="prize-row" aria-label="Prizes">
            for (index, &coins) in game.prizes().iter().enumerate() {
                <li aria-current={(index == now).then_some("step")} aria-hidden={(index < now).then_some("true")}>
                    { prize(coins) }
                </li>
            }
        </ol>
    }
}

/// The present prize between the cards, and the last one on its way to whoever took it. `place`
/// gives a seat's place in the `layout`.
pub fn on_table(game: &HighCard, layout: &RingLayout, place: &dyn Fn(usize) -> usize) -> Html {
    let (now, centre) = (game.hands_finished(), layout.centre().transform());
    let taker = who_wins(game.hand_won()).map(|play| layout.seat(place(play.seat())).transform());
    // Each keeps its key, so the last one flies only once.
    let coin = |index: usize, class: &'static str, to: &str| {
        let style =
            format!("--prize:{}px;--from:{centre};transform:{to}", whole(0.62 * layout.card));
        Some(html! { <div key={index} {class} {style}>{ prize(*game.prizes().get(index)?) }</div> })
    };
    let taken = taker.and_then(|to| coin(now - 1, "stake-coin taken", &to));
    // The next prize waits until the cards of the last hand have left the table.
    let next = match (game.latest_hand().len() == game.names().len(), chooser(game)) {
        (true, None) => None,
        (true, Some(_)) => coin(now, "stake-coin late", &centre),
        (false, _) => coin(now, "stake-coin", &centre),
    };
    html! { <div aria-hidden="true">{ for taken.into_iter().chain(next) }</div> }
}

/// The prizes that you took, in order.
pub fn taken(game: &HighCard) -> Html {
    let taken = game.prizes().iter().zip(hands_taken(game)).filter(|(_, is_taken)| *is_taken);
    html! {
        <ol class="prize-row taken" aria-label="Your prizes">
            for (&coins, _) in taken {
                <li>{ prize(coins) }</li>
            }
        </ol>
    }
}
