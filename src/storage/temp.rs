//! The temp table: High Card's scores, a key for each round.

use super::Store;
use super::seal::unseal;
use crate::engine::high_card::HighCard;

pub(super) const TEMP: &str = "parlour.temp.";

fn key(id: &str, round: usize) -> String {
    format!("{TEMP}{id}.{round}")
}

/// Writes to `store` the `scores`, by seat, of one `round` of the game with this `id`.
pub fn write_temp(store: &Store, id: &str, round: usize, scores: &[u8]) {
    let scores: Vec<String> = scores.iter().map(u8::to_string).collect();
    store.write(&key(id, round), &scores.join(" "));
}

/// Reads from `store` the scores of every finished round of `game`, which has this `id`.
///
/// A round that is missing, damaged or at odds with the record is written again from the record.
pub fn read_temp(store: &Store, id: &str, game: &HighCard) -> Vec<Vec<u8>> {
    let row = |round| {
        let key = key(id, round);
        let stored = store.raw(&key).and_then(|value| {
            let scores = unseal(&key, &value).ok()?.split(' ');
            let scores = scores.map(|score| score.parse().ok());
            scores.collect::<Option<Vec<u8>>>()
        });
        stored
            .filter(|scores| scores == game.scores(round))
            .unwrap_or_else(|| {
                store.remove(&key);
                write_temp(store, id, round, game.scores(round));
                game.scores(round).to_vec()
            })
    };
    (1..game.rounds_finished() + 1).map(row).collect()
}

pub(super) fn remove_temp(store: &Store, id: &str, rounds: usize) {
    for round in 1..=rounds {
        store.remove(&key(id, round));
    }
}
