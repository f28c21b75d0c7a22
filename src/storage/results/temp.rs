//! High Card's temp scores: one key for each finished round of a game in progress.
//!
//! The game's rules ask for them. The record has the same figures, so a lost round is rebuilt.

use crate::engine::high_card::HighCard;
use crate::storage::{Kind, SavedGame, Store};

/// Writes the rounds that `game` has finished since it had finished `rounds_before`.
pub(super) fn write_rounds(store: &Store, game: &SavedGame, rounds_before: usize) {
    if let Some(cards) = game.record.game().get::<HighCard>() {
        for round in rounds_before + 1..=cards.rounds_finished() {
            write_temp(store, &game.id, round, cards.scores(round));
        }
    }
}

/// Writes to `store` the `scores`, by seat, of one `round` of the game with this `id`.
pub fn write_temp(store: &Store, id: &str, round: usize, scores: &[u8]) {
    let (name, scores) = (format!("{id}.{round}"), scores.iter().map(u8::to_string));
    // A damaged value is simply replaced, as the record has the same scores.
    store.remove(Kind::Temp, &name);
    store.write(Kind::Temp, &name, &scores.collect::<Vec<_>>().join(" "));
}

/// Reads from `store` the scores of every finished round of `game`, which has this `id`.
///
/// A round that is missing, damaged or different from the record is written again from the record.
pub fn read_temp(store: &Store, id: &str, game: &HighCard) -> Vec<Vec<u8>> {
    let stored = |round| -> Option<Vec<u8>> {
        let key = Kind::Temp.key(&format!("{id}.{round}"));
        let value = store.value(&key)?;
        Kind::Temp.body(&key, &value).ok()?.split(' ').map(|score| score.parse().ok()).collect()
    };
    let row = |round| match stored(round) {
        Some(scores) if scores == game.scores(round) => scores,
        _ => {
            write_temp(store, id, round, game.scores(round));
            game.scores(round).to_vec()
        }
    };
    (1..=game.rounds_finished()).map(row).collect()
}

/// Removes from `store` the temp scores of every game that is nobody's current game.
pub fn remove_stray_temp(store: &Store) {
    let slots = store.names(Kind::CurrentGame);
    let live: Vec<String> =
        slots.iter().filter_map(|name| store.body(Kind::CurrentGame, name)).collect();
    for name in store.names(Kind::Temp) {
        if !live.iter().any(|id| name.split('.').next() == Some(id)) {
            store.remove(Kind::Temp, &name);
        }
    }
}
