//! The players round the table, and the cards between them.

use super::pieces::{PlayingCard, portrait, seat_name, short_name, small_card};
use crate::engine::high_card::{HighCard, Mode, Play, who_wins};
use crate::ui::components::{Art, Mood, Seat};
use crate::ui::play::Position;
use yew::prelude::*;

/// From this many players there is no room for a ring, and they sit in rows.
pub const CROWD: usize = 14;
/// Up to this many have room for their whole names.
const FEW: usize = 4;
const MOST_BACKS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct RingProps {
    pub position: Position,
    /// The seat at the bottom of the screen.
    pub near: usize,
}

/// The seats in a circle, with the played cards. Unplayed cards are not in the DOM, so they can't
/// be inspected.
#[component]
pub fn Ring(RingProps { position, near }: &RingProps) -> Html {
    let Some(game) = position.game().get::<HighCard>() else {
        return Html::default();
    };
    let (players, hand) = (game.names().len(), game.latest_hand());
    let (seats, best) = ((0..players).map(|place| (near + place) % players), who_wins(hand));
    let style = format!("--players:{players}");
    if players >= CROWD {
        let card = |seat| {
            let play = hand.iter().find(|play| play.seat() == seat).copied();
            small_card(play.map(Play::card), play.is_some() && play == best)
        };
        return html! {
            <div class="crowd" {style}>
                for at in seats {
                    { seat(game, at, *near, card(at)) }
                }
            </div>
        };
    }

    let place = |seat: usize| format!("--seat:{}", (seat + players - near) % players);
    let is_open = hand.len() < players;
    let trick = |plays: &[Play], number: usize, swept: bool| {
        let winner = who_wins(plays);
        let awaited = game
            .to_play()
            .filter(|_| plays.len() < players && game.settings().mode() != Mode::Classic);
        let cards = plays
            .iter()
            .map(|&play| (play.seat(), Some(play)))
            .chain(awaited.map(|seat| (seat, None)));
        html! {
            <ol
                key={number}
                class={if swept { "trick swept" } else { "trick" }}
                aria-hidden={swept.then_some("true")}
                style={winner.filter(|_| swept).map(|winner| place(winner.seat()))}
            >
                for (seat, play) in cards {
                    <li key={seat} style={place(seat)} aria-label={game.names()[seat].clone()}>
                        if let Some(play) = play {
                            <PlayingCard card={play.card()} best={Some(play) == winner} />
                        }
                    </li>
                }
            </ol>
        }
    };
    // The previous hand keeps its key and stays rendered, so that it can be animated towards its
    // winner.
    let number = game.round() * game.settings().players().hands() + game.hand_number().max(1);
    let won = game.hand_won();
    let swept = (is_open && !won.is_empty()).then(|| trick(won, number - 1, true));
    html! {
        <div class={if players <= FEW { "ring few" } else { "ring" }} {style}>
            for at in seats.skip(1) {
                { seat(game, at, *near, backs(game, at)) }
            }
            <>
                { for swept.into_iter().chain([trick(hand, number, false)]) }
            </>
        </div>
    }
}

/// The player in seat `at`, with what they are `holding`, seen from the seat `near`.
pub fn seat(game: &HighCard, at: usize, near: usize, holding: Html) -> Html {
    let players = game.names().len();
    html! {
        <Seat
            portrait={portrait(game, at, mood(game, at))}
            name={if at == near { game.names()[at].clone() } else { seat_name(game, at) }}
            short_name={short_name(game, at)}
            figure={game.totals()[at]}
            yours={at == near}
            turn={game.to_play() == Some(at) && game.settings().mode() != Mode::Classic}
            place={(at + players - near) % players}
        >
            { holding }
        </Seat>
    }
}

fn backs(game: &HighCard, seat: usize) -> Html {
    let has_played = game.latest_hand().iter().any(|play| play.seat() == seat);
    let played = game.hand_number().saturating_sub(usize::from(!has_played));
    let held = game.settings().players().hands() - played;
    html! {
        if held > 0 {
            <Art class="backs" symbol={format!("backs-{}", held.min(MOST_BACKS))} />
        }
    }
}

/// A face is pleased while its card is the highest, and glum once that card has been beaten.
fn mood(game: &HighCard, seat: usize) -> Mood {
    let hand = game.latest_hand();
    let holds = |plays: &[Play]| who_wins(plays).is_some_and(|best| best.seat() == seat);
    match hand.iter().position(|play| play.seat() == seat) {
        Some(_) if holds(hand) && hand.len() > 1 => Mood::Pleased,
        Some(_) if game.names().len() >= CROWD => Mood::Neutral,
        Some(at) if !holds(hand) && holds(&hand[..=at]) => Mood::Glum,
        _ if game.to_play() == Some(seat) && game.settings().mode() != Mode::Classic => {
            Mood::Thinking
        }
        _ => Mood::Neutral,
    }
}
