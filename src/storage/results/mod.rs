//! What games earn: scoreboard rows, daily results, stars, scores against friends and review figures.
//!
//! Each is stored under its owner's id. All but a review's figures outlast the game that earned them.

pub mod daily;
pub mod puzzles;
pub mod reviews;
pub mod rivals;
pub mod scoreboard;
pub mod tables;
pub mod temp;

use super::{SavedGame, Store};

/// Stores in `store` what `game` has earned since it had `rounds_before` rounds finished. Doing it
/// again adds nothing.
pub fn record(store: &Store, game: &SavedGame, rounds_before: usize) {
    temp::write_rounds(store, game, rounds_before);
    daily::record(store, game);
    puzzles::record(store, game);
    tables::record(store, game);
    scoreboard::record(store, game);
    if game.is_over() {
        rivals::record_answer(store, &game.listing());
    }
}
