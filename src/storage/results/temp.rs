//! High Card's temp scores: one key for each finished round of a game in progress.
//!
//! The record has the same figures, so it stands in for a round that is lost.

use crate::engine::high_card::HighCard;
use crate::storage::games::{CurrentGame, SavedGame};
use crate::storage::store::{Store, Stored, stored_text};

stored_text! {
    /// One round's scores by seat, separated by spaces.
    Temp, "parlour.temp.", 1, Device
}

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
    store.remove(Temp::KIND, &name);
    store.write(&name, &Temp(scores.collect::<Vec<_>>().join(" ")));
}

/// Reads from `store` the scores of every finished round of `game`, which has this `id`. A round
/// that is missing, damaged or different from the record is taken from the record.
pub fn read_temp(store: &Store, id: &str, game: &HighCard) -> Vec<Vec<u8>> {
    let stored = |round| -> Option<Vec<u8>> {
        let key = Temp::KIND.key(&format!("{id}.{round}"));
        let value = store.value(&key)?;
        Temp::KIND.body(&key, &value).ok()?.split(' ').map(|score| score.parse().ok()).collect()
    };
    let row = |round| {
        let recorded = game.scores(round);
        stored(round).filter(|scores| scores == recorded).unwrap_or_else(|| recorded.to_vec())
    };
    (1..=game.rounds_finished()).map(row).collect()
}

/// Removes from `store` the temp scores of every game that is nobody's current game.
pub(in crate::storage) fn remove_stray(store: &Store) {
    let slots = store.names(CurrentGame::KIND);
    let current: Vec<CurrentGame> = slots.iter().filter_map(|name| store.read(name)).collect();
    for name in store.names(Temp::KIND) {
        if !current.iter().any(|CurrentGame(id)| name.split('.').next() == Some(id)) {
            store.remove(Temp::KIND, &name);
        }
    }
}
