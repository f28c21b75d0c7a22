use crate::engine::high_card::Card;
use crate::engine::point_match::{Bet, EQUAL};

/// Something you can decide.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Choice {
    /// To play this card.
    Card(Card),
    /// To make this bet.
    Bet(Bet),
    /// To roll.
    Roll,
    /// To quit a game.
    Quit,
    /// To finish with the goal still in reach.
    GiveUp,
}

/// One of your decisions beside the best one, judged on what you knew then.
///
/// Figures are hands of the round in Tactics, and chances of the goal in the Challenge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// The place in the record just before it.
    pub cursor: usize,
    /// The hand or the game, from 1.
    pub number: usize,
    /// What you chose.
    pub chosen: Choice,
    /// The best choice: yours, if none was better.
    pub best: Choice,
    /// The result that best play could expect from here.
    pub prospect: f64,
    /// How much of that your choice gave up.
    pub cost: f64,
    /// The cost that could be noise, or `None` if the figures are exact.
    pub noise: Option<f64>,
}

impl Decision {
    /// Whether the cost is beyond doubt.
    pub fn is_mistake(&self) -> bool {
        self.cost > self.noise.unwrap_or(EQUAL)
    }
}

/// A Challenge, or a round of Tactics, looked back on. `baseline + luck + play = result`.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Review {
    /// What could be expected before any dice or cards: best play's chance, or a fair share.
    pub baseline: f64,
    /// What came of it: 1 or 0 for the goal, or the hands won.
    pub result: f64,
    /// Your decisions, in order.
    pub decisions: Vec<Decision>,
}

impl Review {
    /// The running totals of luck and of play: at the start, after each decision, and at the end.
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

    /// The decisions that cost most, up to `most` of them. Not all need be mistakes.
    pub fn costliest(&self, most: usize) -> Vec<Decision> {
        let mut worst: Vec<Decision> = Vec::new();
        for decision in self.decisions.iter().filter(|made| made.cost > 0.0) {
            let place = worst.partition_point(|other| other.cost >= decision.cost);
            worst.insert(place, *decision);
        }
        worst.truncate(most);
        worst
    }
}
