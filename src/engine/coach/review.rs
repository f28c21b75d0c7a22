use super::{Decision, MistakeKind};
use crate::sort::sort_by_key;

/// The coach's review of a Challenge, a game of Prizes or one round of Tactics.
///
/// It splits the result into parts: `baseline + luck + play = result`.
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
    /// Returns the running totals `(luck, play)` at the start, after each decision, and at the end.
    pub fn course(&self) -> Vec<(f64, f64)> {
        let (mut course, mut play) = (vec![(0.0, 0.0)], 0.0);
        for decision in &self.decisions {
            let luck = decision.prospect - self.baseline - play;
            play -= decision.cost;
            course.push((luck, play));
        }
        course.push((self.result - self.baseline - play, play));
        course
    }

    /// Returns the total cost of all decisions, excluding luck. It includes costs too small to be
    /// reported as mistakes, because they add up.
    pub fn cost_of_play(&self) -> f64 {
        self.decisions.iter().fold(0.0, |sum, made| sum + made.cost)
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
