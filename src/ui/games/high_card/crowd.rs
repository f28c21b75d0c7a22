//! The seats of a table with too many players for a ring.

use super::layout::{CrowdLayout, whole};
use super::pieces::{label, rank, suit};
use super::ring::{named_seat, placed};
use crate::engine::high_card::{Card, HighCard, who_wins};
use crate::ui::hooks::Size;
use yew::prelude::*;

/// Everyone in rows, in the order of play from the seat `near`, each with their card.
pub fn crowd(game: &HighCard, near: usize, size: Size) -> Html {
    let (players, hand) = (game.names().len(), game.latest_hand());
    let (layout, best) = (CrowdLayout::new(players, size), who_wins(hand));
    // The whole deck stays rendered, and a card that is played only moves to its seat. Printing
    // another rank on each of 52 cards would take far longer.
    let deck = (0..52).map(Card::of_strength).map(|card| {
        let play = hand.iter().find(|play| play.card() == card).copied();
        let class = match play {
            None => "card small unplayed",
            _ if play == best => "card small best",
            _ => "card small",
        };
        let style = play.map(|play| placed(layout.seat((play.seat() + players - near) % players)));
        html! { <span {class} {style} data-suit={suit(card)} data-rank={rank(card)} /> }
    });
    let [face, card, width, height] =
        [layout.face, layout.card, layout.seat_width, layout.seat_height].map(whole);
    let spot = |place| {
        let at = (near + place) % players;
        let play = hand.iter().find(|play| play.seat() == at).copied();
        html! {
            <div
                class={if play.is_some() { "spot played" } else { "spot" }}
                style={placed(layout.seat(place))}
            >
                // Screen readers get the card here, next to its player.
                <span role={play.map(|_| "img")} aria-label={play.map(|play| label(play.card()))} />
                // A seat in a crowd has room for about four letters.
                { named_seat(game, at, near, (game.humans() == [at]).then_some("You".into()), Html::default()) }
            </div>
        }
    };
    html! {
        <div
            class={if layout.is_roomy { "crowd roomy short-names" } else { "crowd tight short-names" }}
            style={format!("--face:{face}px;--card:{card}px;--width:{width}px;--height:{height}px")}
        >
            <div aria-hidden="true">{ for deck }</div>
            { for (0..players).map(spot) }
        </div>
    }
}
