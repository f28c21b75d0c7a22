//! The players round the table, and the cards between them.

use super::layout::{RingLayout, Spot, whole};
use super::look::look;
use super::pieces::{Detail, PlayingCard, portrait, seat_name, short_name, shown_name};
use crate::engine::high_card::{HighCard, Mode, Play, who_wins};
use crate::ui::components::{Art, Mood, Seat};
use crate::ui::hooks::{Size, use_size};
use crate::ui::play::Position;
use yew::prelude::*;

/// From this many players there is no room for a ring, and they sit in rows.
pub const CROWD: usize = 14;
const PHONE_WIDTH: f32 = 420.0;
const MOST_BACKS: usize = 5;

#[derive(Properties, PartialEq)]
pub struct RingProps {
    pub position: Position,
    /// The seat at the bottom of the screen.
    pub near: usize,
}

/// The seats, with the played cards. Nothing in the DOM tells who holds an unplayed card.
#[component]
pub fn Ring(RingProps { position, near }: &RingProps) -> Html {
    let node = use_node_ref();
    let size = use_size(&node);
    html! {
        <div class="seats" ref={node}>
            if let (Some(game), Some(size)) = (position.game().get::<HighCard>(), size) {
                if game.names().len() >= CROWD {
                    { super::crowd::crowd(game, *near, size) }
                } else {
                    { ring(game, *near, size) }
                }
            }
        </div>
    }
}

/// The style that puts a piece at `spot`.
pub fn placed(spot: Spot) -> String {
    format!("transform:{}", spot.transform())
}

/// Everyone but the seat `near` in a circle, with the cards between them.
fn ring(game: &HighCard, near: usize, size: Size) -> Html {
    let (players, hand) = (game.names().len(), game.latest_hand());
    let layout = RingLayout::new(players, size);
    let detail = match Detail::for_width(layout.card) {
        // On a phone the played cards match the simple ones in the player's hand.
        Detail::Full if size.width < PHONE_WIDTH => Detail::Simple,
        detail => detail,
    };
    let place = |seat: usize| (seat + players - near) % players;
    // A card flies in from its player's seat, and a finished hand shrinks towards its winner's face.
    let card_style = |seat| {
        let (from, to) = (layout.seat(place(seat)), layout.played_card(place(seat)));
        format!("{};--from:{}", placed(to), from.transform())
    };
    let sweep_style = |winner: Play| {
        let Spot { x, y, .. } = layout.seat(place(winner.seat()));
        let (x, y) = (whole(size.width / 2.0 + x), whole(y + layout.face / 2.0));
        format!("transform-origin:{x}px {y}px")
    };
    let is_open = hand.len() < players;
    // A whole hand makes way for the next when a person has to lead it.
    let is_leaving = !is_open && super::speech::chooser(game).is_some();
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
                class={if swept { "trick swept" } else if is_leaving { "trick leaving" } else { "trick" }}
                aria-hidden={swept.then_some("true")}
                style={winner.filter(|_| swept || is_leaving).map(sweep_style)}
            >
                for (seat, play) in cards {
                    <li key={seat} style={card_style(seat)} aria-label={shown_name(game, seat)}>
                        if let Some(play) = play {
                            <PlayingCard card={play.card()} best={Some(play) == winner} {detail} />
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
    let has_left = hand.first().is_some_and(|lead| game.humans().contains(&lead.seat()))
        && game.settings().mode() != Mode::Classic;
    let swept = (is_open && !won.is_empty() && !has_left).then(|| trick(won, number - 1, true));
    let spot = |place| {
        let (at, spot) = ((near + place) % players, layout.seat(place));
        html! {
            <div class={if whole(spot.x) > 0 { "spot right" } else { "spot" }} style={placed(spot)}>
                { seat(game, at, near, backs(game, at)) }
                if let Some(sheet) = look(game).opponents_sheet().filter(|_| game.computer_in(at).is_some()) {
                    <button type="button" class="about" popovertarget={sheet} aria-label={format!("How {} plays", shown_name(game, at))} />
                }
            </div>
        }
    };
    let [face, card, label] = [layout.face, layout.card, layout.label].map(whole);
    html! {
        <div
            class={if layout.has_whole_names { "ring" } else { "ring short-names" }}
            style={format!("--face:{face}px;--card:{card}px;--label:{label}px")}
        >
            { for (1..players).map(spot) }
            <>
                { for swept.into_iter().chain([trick(hand, number, false)]) }
            </>
            { look(game).centre(game, &layout, &place) }
        </div>
    }
}

/// The player in seat `at`, with what they are `holding`, seen from the seat `near`.
pub fn seat(game: &HighCard, at: usize, near: usize, holding: Html) -> Html {
    named_seat(game, at, near, None, holding)
}

/// A [`seat`] that shows `short` in place of its name, where names are short.
pub fn named_seat(
    game: &HighCard,
    at: usize,
    near: usize,
    short: Option<AttrValue>,
    holding: Html,
) -> Html {
    html! {
        <Seat
            portrait={portrait(game, at, mood(game, at))}
            name={if at == near { game.names()[at].clone() } else { seat_name(game, at) }}
            short_name={short.or_else(|| short_name(game, at))}
            figure={game.points_of(at)}
            yours={at == near}
            turn={game.to_play() == Some(at) && game.settings().mode() != Mode::Classic}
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

/// A face is pleased while its card is the highest, and glum once that card has been beaten. In a
/// hand that nobody wants it is the other way round.
fn mood(game: &HighCard, seat: usize) -> Mood {
    let hand = game.latest_hand();
    let holds = |plays: &[Play]| who_wins(plays).is_some_and(|best| best.seat() == seat);
    match hand.iter().position(|play| play.seat() == seat) {
        Some(_) if !look(game).is_wanted(game) => {
            if holds(hand) {
                Mood::Glum
            } else {
                Mood::Pleased
            }
        }
        Some(_) if holds(hand) && hand.len() > 1 => Mood::Pleased,
        Some(_) if game.names().len() >= CROWD => Mood::Neutral,
        Some(at) if !holds(hand) && holds(&hand[..=at]) => Mood::Glum,
        _ if game.to_play() == Some(seat) && game.settings().mode() != Mode::Classic => {
            Mood::Thinking
        }
        _ => Mood::Neutral,
    }
}
