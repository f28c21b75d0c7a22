use super::look::look;
use super::pieces::{PlayingCard, portrait, seat_name, short_name};
use super::speech;
use crate::engine::high_card::{HighCard, Play, who_wins};
use crate::ui::components::{Face, Headline, Mood, Seat};
use yew::prelude::*;

/// The screen for passing the device on: whose turn it is now, and what was played meanwhile.
pub fn hand_over(game: &HighCard, seat: usize) -> Html {
    let view = game.view(seat);
    let is_new_round = view.plays().len() < game.names().len();
    let round = match game.round() {
        round @ 2.. if is_new_round => format!("Round {round} is dealt. "),
        _ => String::new(),
    };
    let which = if is_new_round { "last hand of the round before" } else { "last hand" };
    html! {
        <div class="felt outcome hand-over" role="region" aria-label="Hand-over" tabindex="0">
            { look(game).header(game) }
            <Face of={portrait(game, seat, Mood::Neutral)} />
            <Headline
                title={format!("Pass to {}", game.names()[seat])}
                detail={round + "Everyone else, look away."}
            />
            <p class="detail">
                { if view.table().is_empty() { "You go first." } else { "Played so far in this hand:" } }
            </p>
            { plays(game, view.table()) }
            if let Some(winner) = who_wins(game.hand_won()) {
                <p class="detail">
                    { format!("{} took the {which}:", speech::name(game, winner.seat())) }
                </p>
                { plays(game, game.hand_won()) }
            }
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
                    name={seat_name(game, play.seat())}
                    short_name={short_name(game, play.seat())}
                    figure={game.points_of(play.seat())}
                >
                    <PlayingCard card={play.card()} best={Some(play) == best} />
                </Seat>
            }
        </div>
    }
}
