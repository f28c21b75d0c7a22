//! The temp table: High Card's scores, a key for each round.

use crate::engine::high_card::HighCard;
use crate::storage::Store;
use crate::storage::kind::Kind;

pub(in crate::storage) static TEMP: Kind = Kind { passing: true, ..Kind::plain("parlour.temp.") };

/// Writes to `store` the `scores`, by seat, of one `round` of the game with this `id`.
pub fn write_temp(store: &Store, id: &str, round: usize, scores: &[u8]) {
    let (name, scores) = (format!("{id}.{round}"), scores.iter().map(u8::to_string));
    // A damaged round is not worth setting aside, as the record has it.
    store.remove(&TEMP, &name);
    store.write(&TEMP, &name, &scores.collect::<Vec<_>>().join(" "));
}

/// Reads from `store` the scores of every finished round of `game`, which has this `id`.
///
/// A round that is missing, damaged or at odds with the record is written again from the record.
pub fn read_temp(store: &Store, id: &str, game: &HighCard) -> Vec<Vec<u8>> {
    let stored = |round| -> Option<Vec<u8>> {
        let key = TEMP.key(&format!("{id}.{round}"));
        let body = TEMP.open(&key, &store.value(&key)?).ok()?;
        body.split(' ').map(|score| score.parse().ok()).collect()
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

/// Removes from `store` the temp scores of every game that is on no table.
pub fn remove_stray_temp(store: &Store) {
    let live = store.ids_on_tables();
    for name in store.names(&TEMP) {
        if !live.iter().any(|id| name.split('.').next() == Some(id)) {
            store.remove(&TEMP, &name);
        }
    }
}
