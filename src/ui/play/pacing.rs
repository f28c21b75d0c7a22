//! How long the table dwells on each move, so that it can be followed.

use crate::engine::high_card::{self, Mode};
use crate::engine::{AnyEvent, AnyGame, Playback, point_match};
use crate::storage::Pace;

/// With more players than this, several cards are shown at a beat.
const BEATS_A_HAND: usize = 6;

/// The timer for the next beat: how long to dwell on what `shown` shows, and its cursor.
pub fn schedule(shown: &Playback, pace: Pace) -> (u32, usize) {
    (dwell(shown, pace), shown.cursor())
}

fn dwell(shown: &Playback, pace: Pace) -> u32 {
    use high_card::Event::{Dealt, HandWon, RoundOver};
    let normal = match (shown.game(), shown.events().last()) {
        (_, Some(AnyEvent::HighCard(RoundOver))) => 2000,
        (_, Some(AnyEvent::HighCard(HandWon(_)))) => 1200,
        (_, Some(AnyEvent::HighCard(Dealt))) => 600,
        (AnyGame::HighCard(game), _) if game.settings().mode() == Mode::Classic => 170,
        (AnyGame::HighCard(_), _) => 480,
        (_, Some(AnyEvent::PointMatch(point_match::Event::Settled(_)))) => 1600,
        (AnyGame::PointMatch(_), _) => 900,
        (AnyGame::Caesar(_), _) => 650,
    };
    match pace {
        Pace::Relaxed => normal * 8 / 5,
        Pace::Normal => normal,
        Pace::Brisk => normal * 2 / 5,
        Pace::Instant => normal / 4,
    }
}

/// How many moves to show at the next beat. A beat never runs past the end of a hand.
pub fn stride(shown: &Playback) -> usize {
    match shown.game() {
        AnyGame::HighCard(game) if game.to_play().is_some() => {
            let players = game.names().len();
            let left = players - game.latest_hand().len() % players;
            players.div_ceil(BEATS_A_HAND).min(left)
        }
        _ => 1,
    }
}
