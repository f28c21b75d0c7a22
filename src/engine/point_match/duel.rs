//! One game: the rolls, the point, and who wins.

use crate::engine::{Dice, Stream};

pub(super) const DIE_SIDES: u8 = 6;

/// How one game ended for you.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// You won.
    Won = 0,
    /// You lost or quit.
    Lost = 1,
}

/// One of the two sides.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Roller {
    /// The side that rolls first.
    You,
    /// The opponent.
    Computer,
}

/// One roll of a game, with the point and outcome after it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Roll {
    number: u32,
    dice: Dice,
    point: Option<u8>,
    outcome: Option<Outcome>,
}

impl Roll {
    /// Returns the roll that results from throwing `dice` after the `previous` roll. All the rules
    /// for winning and losing are here.
    pub(super) fn after(previous: Option<&Self>, dice: Dice) -> Self {
        let mut roll = Self {
            number: previous.map_or(1, |roll| roll.number + 1),
            dice,
            point: previous.and_then(Self::point),
            outcome: None,
        };
        let (wins, loses) = match roll.roller() {
            Roller::You => (Outcome::Won, Outcome::Lost),
            Roller::Computer => (Outcome::Lost, Outcome::Won),
        };
        match dice.sum() {
            7 | 11 => roll.outcome = Some(wins),
            2 | 3 | 12 => roll.outcome = Some(loses),
            sum if roll.is_first() => roll.point = roll.point.max(Some(sum)),
            sum if roll.point == Some(sum) => roll.outcome = Some(wins),
            _ => {}
        }
        roll
    }

    /// Returns whether the next roller would win or lose by throwing `sum` after the `previous`
    /// roll, or `None` if the game would continue.
    pub(crate) fn prospect(previous: Option<&Self>, sum: u8) -> Option<Outcome> {
        let roll = Self::after(previous, Dice::new(sum / 2, sum - sum / 2));
        let is_rollers_win = (roll.outcome? == Outcome::Won) == (roll.roller() == Roller::You);
        Some(if is_rollers_win { Outcome::Won } else { Outcome::Lost })
    }

    /// The number of this roll in its game, counting from 1.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// Who rolled.
    pub fn roller(&self) -> Roller {
        if self.number % 2 == 1 { Roller::You } else { Roller::Computer }
    }

    /// Whether this is the roller's first roll, which can set the point but can't win by matching
    /// it.
    pub fn is_first(&self) -> bool {
        self.number <= 2
    }

    /// The dice.
    pub fn dice(&self) -> Dice {
        self.dice
    }

    /// The point after this roll, if there is one.
    pub fn point(&self) -> Option<u8> {
        self.point
    }

    /// How the game ended, if this roll decided it.
    pub fn outcome(&self) -> Option<Outcome> {
        self.outcome
    }
}

/// Throws two six-sided dice from `stream`.
pub fn roll_dice(stream: &mut Stream) -> Dice {
    let mut die = || stream.below(DIE_SIDES.into()) as u8 + 1;
    Dice::new(die(), die())
}

/// Plays a game with the dice that `throw` gives, and returns its outcome and every roll.
pub fn play_game(mut throw: impl FnMut() -> Dice) -> (Outcome, Vec<Roll>) {
    let mut rolls: Vec<Roll> = Vec::new();
    loop {
        let roll = Roll::after(rolls.last(), throw());
        rolls.push(roll);
        if let Some(outcome) = roll.outcome {
            return (outcome, rolls);
        }
    }
}
