use super::pieces::{PlayingCard, portrait};
use super::speech;
use crate::engine::high_card::{HighCard, Play, who_wins};
use crate::ui::components::{Face, Headline, Mood, Seat};
use yew::prelude::*;

/// What stands between two people's turns: whose it is now, and what was played meanwhile.
pub fn hand_over(game: &HighCard, seat: usize) -> Html {
    let view = game.view(seat);
    let so_far = match view.table() {
        [] => "You lead.",
        _ => "This hand so far",
    };
    html! {
        <div class="felt outcome" role="region" aria-label="Hand-over" tabindex="0">
            <Face of={portrait(game, seat, Mood::Neutral)} />
            <Headline
                title={format!("Pass to {}", game.names()[seat])}
                detail="Everyone else, look away."
            />
            if let Some(winner) = who_wins(game.hand_won()) {
                <p class="detail">
                    { format!("{} took the last hand", speech::name(game, winner.seat())) }
                </p>
                { plays(game, game.hand_won()) }
            }
            <p
                class="detail"
            >
                { so_far }
            </p>
            { plays(game, view.table()) }
        </div>
    }
}

/// The cards of a `hand` in the order played, each under its player.
pub fn plays(game: &HighCard, hand: &[Play]) -> Html {
    let best = who_wins(hand);
    html! {
        <div class="plays">
            for &play in hand {
                <Seat
                    portrait={portrait(game, play.seat(), Mood::Neutral)}
                    name={game.names()[play.seat()].clone()}
                    figure={game.totals()[play.seat()]}
                >
                    <PlayingCard card={play.card()} best={Some(play) == best} />
                </Seat>
            }
        </div>
    }
}
