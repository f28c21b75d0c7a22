//! The moves, events and phases of a sitting, and the results of its finished games.

use super::{Bet, Outcome, Roll};
use crate::engine::Money;

/// A step of a sitting.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Move {
    /// Starts a game with this bet, which may be [`Bet::NONE`].
    Bet(Bet),
    /// The side whose turn it is rolls.
    Roll,
    /// Gives up the game and loses the bet. It is allowed only when it is your turn to roll.
    Quit,
    /// Moves on from a finished game to the next bet.
    Another,
    /// Ends the sitting, between games.
    Finish,
    /// Records that you took a hint in the Challenge. It is allowed once before each bet.
    Hint,
}

/// What a move caused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The next game waits for its bet.
    BetsOpened,
    /// A hint was taken.
    Hinted,
    /// A game began with this bet.
    Staked(Bet),
    /// The dice were rolled.
    Rolled(Roll),
    /// A game ended and was paid.
    Settled(Settled),
    /// The sitting ended.
    Finished,
}

/// The stage that a sitting has reached.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Phase {
    /// Before a game.
    Betting,
    /// In a game.
    Rolling,
    /// After a game.
    Decided,
    /// After the sitting.
    Finished,
}

/// A game that has ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settled {
    bet: Bet,
    decider: Option<Roll>,
    money: Money,
}

impl Settled {
    /// Returns the result of a game that ended with the roll `decider`, or was quit if that is
    /// `None`. `money` is the amount before the bet is settled.
    pub(super) fn new(bet: Bet, decider: Option<Roll>, money: Money) -> Self {
        let mut game = Self { bet, decider, money };
        game.money = bet.settle(money, game.outcome());
        game
    }

    /// What was staked.
    pub fn bet(&self) -> Bet {
        self.bet
    }

    /// The roll that decided it, or `None` if you quit.
    pub fn decider(&self) -> Option<Roll> {
        self.decider
    }

    /// Whether you won or lost.
    pub fn outcome(&self) -> Outcome {
        let rolled = self.decider.and_then(|roll| roll.outcome());
        rolled.unwrap_or(Outcome::Lost)
    }

    /// Your money afterwards.
    pub fn money(&self) -> Money {
        self.money
    }
}
