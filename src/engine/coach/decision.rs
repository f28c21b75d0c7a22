use super::fault::Fault;
use crate::engine::high_card::Card;
use crate::engine::point_match::Bet;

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
    /// What was wrong with it, if it was a mistake.
    pub fault: Option<Fault>,
    /// Whether a hint was taken for it.
    pub hinted: bool,
}

impl Decision {
    /// Whether the cost is beyond doubt.
    pub fn is_mistake(&self) -> bool {
        self.fault.is_some()
    }
}
