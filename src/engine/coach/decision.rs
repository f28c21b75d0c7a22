use super::{Choice, Mistake, MistakeKind};

/// One of the player's decisions compared with the best one, using only what they knew at the time.
///
/// Values are in the game's own unit: hands won in the round in Tactics, coins in Prizes, and the chance of reaching
/// the goal in the Challenge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Decision {
    /// The number of moves in the record before this decision.
    pub cursor: usize,
    /// The number of the hand or game, counting from 1.
    pub number: usize,
    /// What the player chose.
    pub chosen: Choice,
    /// The best choice. It equals `chosen` if nothing was better.
    pub best: Choice,
    /// The expected result with best play from this position.
    pub prospect: f64,
    /// How much lower the expected result is after the player's choice.
    pub cost: f64,
    /// The margin of error of `cost`, or `None` if the values are exact.
    pub noise: Option<f64>,
    /// What was wrong with the choice, or `None` if it was not a mistake.
    pub mistake: Option<Mistake>,
    /// Whether a hint was taken for it.
    pub hinted: bool,
}

impl Decision {
    /// Returns the kind of its mistake, if it is one that has a kind.
    pub fn kind(&self) -> Option<MistakeKind> {
        self.mistake?.kind()
    }

    /// Returns whether the choice cost more than the margin of error.
    pub fn is_mistake(&self) -> bool {
        self.mistake.is_some()
    }
}
