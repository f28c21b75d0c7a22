use super::{Decision, MistakeKind};
use crate::sort::sort_by_key;

/// The coach's review of a Challenge, a game of Prizes or one round of Tactics.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// The expected result before any dice or cards: the chance of the goal with best play, or the
    /// average number of hands or coins for one player.
    pub baseline: f64,
    /// The actual result: 1 if the goal was reached and 0 if not, or the number of hands or coins won.
    pub result: f64,
    /// Your decisions, in order.
    pub decisions: Vec<Decision>,
}

impl Review {
    /// Returns the result to expect with best play before each decision, and then the actual result.
    pub fn prospects(&self) -> Vec<f64> {
        self.decisions.iter().map(|made| made.prospect).chain([self.result]).collect()
    }

    /// Returns what the mistakes cost together. It is the only total that a player is shown.
    pub fn cost_of_mistakes(&self) -> f64 {
        self.mistakes().fold(0.0, |sum, made| sum + made.cost)
    }

    /// Returns whether its figures are estimates, rather than exact.
    pub fn is_estimated(&self) -> bool {
        self.decisions.iter().any(|made| made.noise.is_some())
    }

    /// Returns the decisions that were mistakes, in the order they were made.
    pub fn mistakes(&self) -> impl Iterator<Item = &Decision> {
        self.decisions.iter().filter(|made| made.is_mistake())
    }

    /// Returns what the mistakes of each kind cost, in the order of [`MistakeKind::ALL`].
    pub fn cost_by_kind(&self) -> [f64; MistakeKind::ALL.len()] {
        let mut costs = [0.0; MistakeKind::ALL.len()];
        for made in &self.decisions {
            if let Some(kind) = made.kind() {
                costs[kind as usize] += made.cost;
            }
        }
        costs
    }

    /// Returns at most `most` mistakes, the costliest first. Equal costs stay in the order played.
    pub fn costliest(&self, most: usize) -> Vec<Decision> {
        let mut worst: Vec<Decision> = self.mistakes().copied().collect();
        // A mistake's cost is positive, and positive floats have the same order as their bits.
        sort_by_key(&mut worst, |decision| std::cmp::Reverse(decision.cost.to_bits()));
        worst.truncate(most);
        worst
    }
}
