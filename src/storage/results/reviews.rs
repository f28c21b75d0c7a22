//! The result of each reviewed round, cached so that the history need not run the coach again. A
//! round's "cost" is what the player lost by their choices, compared with the coach's.

use crate::engine::coach::{MistakeKind, Review};
use crate::storage::codec::Unreadable;
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored};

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
#[derive(Default)]
pub(in crate::storage) struct Reviewed(Vec<Vec<u32>>);

impl Stored for Reviewed {
    const PREFIX: &str = "parlour.review.";
    const VERSION: u32 = 2;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        let round = |it: &Vec<u32>| it.iter().map(u32::to_string).collect::<Vec<_>>().join(":");
        self.0.iter().map(round).collect::<Vec<_>>().join(" ")
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let round = |text: &str| {
            let numbers = text.split(':').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
            (numbers.len() >= 2).then_some(numbers).ok_or(Unreadable::Damaged)
        };
        body.split(' ').map(round).collect::<Result<_, _>>().map(Self)
    }

    fn replaces(&self, stored: &Self) -> bool {
        (self.0.concat().len(), &self.0) > (stored.0.concat().len(), &stored.0)
    }
}

/// Notes in `store` the `review` of the play of `player` in one `round` of the game with this `id`.
pub fn note_review(store: &Store, id: &str, player: &Player, round: usize, review: &Review) {
    let mut noted: Reviewed = store.value_of(player, id).unwrap_or_default();
    if noted.0.iter().all(|noted| noted[0] as usize != round) {
        let costs = std::iter::once(review.cost_of_mistakes()).chain(review.cost_by_kind());
        let thousandths = costs.map(|cost| (cost * 1000.0).round() as u32);
        noted.0.push(std::iter::once(round as u32).chain(thousandths).collect());
        store.write(&owned_name(id, player.id()), &noted);
    }
}

/// What the choices of `player` cost in the game with this `id`, if any of it has been reviewed.
pub fn reviewed_cost(store: &Store, id: &str, player: &Player) -> Option<ReviewedCost> {
    let Reviewed(rounds) = store.value_of(player, id)?;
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
