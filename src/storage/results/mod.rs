//! What games earn: scoreboard rows, daily results, stars, scores against friends and review figures.
//! This is the only part of storage, other than `legacy`, that knows any game's rules.
//!
//! Each is stored under its player's id. All but a review's figures outlast the game that earned them.

pub mod daily;
pub mod days;
pub mod matches;
pub mod puzzles;
pub mod reviews;
pub mod rivals;
pub mod runs;
pub mod scoreboard;
pub mod tables;
pub mod temp;

use super::games::SavedGame;
use super::store::Store;

/// Begins or resumes `game` in `store`, notes what that earns, and returns it as it is then stored.
pub fn begin(store: &Store, game: SavedGame) -> SavedGame {
    // Another tab may have begun the first try at a daily deal since this game was prepared.
    let counts = daily::is_first_try(store, &game.listing()).unwrap_or(game.counts);
    let game = store.begin(SavedGame { counts, ..game });
    record(store, &game, game.record.game().standing().progress as usize);
    game
}

/// Stores in `store` what `game` has earned since it had `rounds_before` rounds finished. Doing it
/// again adds nothing.
pub fn record(store: &Store, game: &SavedGame, rounds_before: usize) {
    temp::write_rounds(store, game, rounds_before);
    daily::record(store, game);
    puzzles::record(store, game);
    runs::record(store, game);
    tables::record(store, game);
    scoreboard::record(store, game);
    if game.is_over() {
        matches::record(store, &game.listing());
        rivals::record_answer(store, &game.listing());
    }
}

/// Makes the results agree with each other, after a player has gained games from elsewhere.
pub(super) fn reconcile(store: &Store) {
    for mut game in store.listings() {
        if let Some(counts) = daily::is_first_try(store, &game).filter(|&it| it != game.counts) {
            game.counts = counts;
            store.write(&game.id, &game);
        }
    }
    store.roster().everyone().for_each(|player| rivals::record_answers(store, player));
}
