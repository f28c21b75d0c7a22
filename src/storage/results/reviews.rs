//! The result of each reviewed round, cached so that the history need not run the coach again. A
//! round's "cost" is what the player lost by their choices, compared with the coach's.

use crate::engine::coach::{MistakeKind, Review};
use crate::storage::codec::Unreadable;
use crate::storage::kinds::owned_name;
use crate::storage::{Kind, Store};

const KINDS: usize = MistakeKind::ALL.len();

/// What a player's choices cost in a round, on average over the reviewed rounds of a game.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ReviewedCost {
    /// That of all mistakes. Earlier releases also counted differences too small to be mistakes.
    pub total: f64,
    /// That of each kind of mistake. Reviews from before mistakes had kinds don't have it.
    pub by_kind: Option<[f64; KINDS]>,
}

/// For each reviewed round: its number, its cost, and any costs by kind. Costs are in thousandths.
pub(in crate::storage) fn decode(body: &str) -> Result<Vec<Vec<u32>>, Unreadable> {
    let round =
        |text: &str| match text.split(':').map(str::parse).collect::<Result<Vec<u32>, _>>()? {
            numbers if numbers.len() < 2 => Err(Unreadable::Damaged),
            numbers => Ok(numbers),
        };
    body.split(' ').map(round).collect()
}

/// Notes in `store` the `review` of the play of `owner` in one `round` of the game with this `id`.
pub fn note_review(store: &Store, id: &str, owner: &str, round: usize, review: &Review) {
    let name = owned_name(id, owner);
    let noted = store.read(Kind::Review, &name, decode).unwrap_or_default();
    if noted.iter().all(|noted| noted[0] as usize != round) {
        let mut body = format!("{} {round}", store.body(Kind::Review, &name).unwrap_or_default());
        for cost in std::iter::once(review.cost_of_mistakes()).chain(review.cost_by_kind()) {
            body += &format!(":{}", (cost * 1000.0).round() as u32);
        }
        store.write(Kind::Review, &name, body.trim_start());
    }
}

/// What the choices of `owner` cost in the game with this `id`, if any of it has been reviewed.
pub fn reviewed_cost(store: &Store, id: &str, owner: &str) -> Option<ReviewedCost> {
    let rounds = store.read(Kind::Review, &owned_name(id, owner), decode)?;
    let mean = |place: usize| {
        let costs = rounds.iter().filter_map(|round| round.get(place));
        costs.map(|&cost| f64::from(cost)).sum::<f64>() / 1000.0 / rounds.len() as f64
    };
    let has_kinds = rounds.iter().all(|round| round.len() > 2);
    Some(ReviewedCost {
        total: mean(1),
        by_kind: has_kinds.then(|| std::array::from_fn(|kind| mean(2 + kind))),
    })
}
