//! The result of each reviewed round, cached so that the history need not run the coach again. A
//! round's "cost" is what the player lost by their choices, compared with the coach's.

use crate::storage::codec::Unreadable;
use crate::storage::kinds::owned_name;
use crate::storage::{Kind, Store};

/// Each reviewed round with its cost in thousandths.
pub(in crate::storage) fn decode(body: &str) -> Result<Vec<(u32, u32)>, Unreadable> {
    let pair = |text: &str| {
        let (round, cost) = text.split_once(':').ok_or(Unreadable::Damaged)?;
        Ok((round.parse()?, cost.parse()?))
    };
    body.split(' ').map(pair).collect()
}

/// Notes in `store` the `cost` of the play of `owner` in one `round` of the game with this `id`.
pub fn note_review(store: &Store, id: &str, owner: &str, round: usize, cost: f64) {
    let name = owned_name(id, owner);
    let noted = store.read(Kind::Review, &name, decode).unwrap_or_default();
    if noted.iter().all(|noted| noted.0 as usize != round) {
        let earlier = store.body(Kind::Review, &name).unwrap_or_default();
        let body = format!("{earlier} {round}:{}", (cost * 1000.0).round() as u32);
        store.write(Kind::Review, &name, body.trim_start());
    }
}

/// The average cost of the choices of `owner`, over the reviewed rounds of the game with this `id`.
pub fn reviewed_cost(store: &Store, id: &str, owner: &str) -> Option<f64> {
    let rounds = store.read(Kind::Review, &owned_name(id, owner), decode)?;
    let total: f64 = rounds.iter().map(|round| f64::from(round.1)).sum();
    Some(total / 1000.0 / rounds.len() as f64)
}
