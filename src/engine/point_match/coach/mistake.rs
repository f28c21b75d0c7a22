//! Explains a bad bet by comparing its results with those of the best bet.

use crate::engine::Money;
use crate::engine::point_match::{Bet, GOAL, Outcome, Sitting, Strategy};

/// The money and games that a player has left in the Challenge.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Bankroll {
    /// The money.
    pub money: Money,
    /// The games left to play with it.
    pub games: usize,
    /// The chance of reaching the goal with best play.
    pub chance: f64,
}

/// Why a bet, or a decision to stop, was a mistake.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BetMistake {
    /// Even a win would leave the goal out of reach.
    TooLittleInTime {
        /// After a win.
        won: Bankroll,
    },
    /// The player used up a game without betting.
    SatOut {
        /// After the game.
        after: Bankroll,
    },
    /// The bet was too small: a win would gain too little.
    TooLittle {
        /// After a win.
        won: Bankroll,
        /// After a win with the best bet.
        best: Bankroll,
    },
    /// A win with the best bet, which was smaller, would reach the goal.
    MoreThanNeeded {
        /// After a loss.
        lost: Bankroll,
        /// After a loss with the best bet.
        best: Bankroll,
    },
    /// A loss would leave the goal out of reach, and with the best bet it would not.
    TooMuchToSurvive {
        /// After a loss.
        lost: Bankroll,
        /// After a loss with the best bet.
        best: Bankroll,
    },
    /// A loss would hurt more than a win would help.
    TooMuch {
        /// After a loss.
        lost: Bankroll,
        /// After a loss with the best bet.
        best: Bankroll,
    },
    /// The player quit a game and so lost the bet.
    Quit {
        /// What was staked.
        stake: Money,
        /// The chance of winning the game by continuing to roll.
        winning: f64,
    },
    /// The player ended the Challenge while the goal could still be reached.
    GaveUp(Bankroll),
}

/// Returns the bankroll that `sitting` would have after a game with this `bet` and `outcome`.
pub(super) fn after(
    strategy: &Strategy,
    sitting: &Sitting,
    bet: Bet,
    outcome: Outcome,
) -> Bankroll {
    let money = bet.settle(sitting.money(), outcome);
    let games = sitting.games_left().saturating_sub(1);
    Bankroll { money, games, chance: strategy.chance_with(money, games) }
}

/// Returns why `bet` is worse than `best` for the next game of `sitting`.
///
/// More money never lowers the chance of reaching the goal. So a smaller bet can only be worse when
/// the game is won, and a larger one when it is lost.
pub(super) fn find(strategy: &Strategy, sitting: &Sitting, bet: Bet, best: Bet) -> BetMistake {
    let both = |outcome| [bet, best].map(|bet| after(strategy, sitting, bet, outcome));
    let ([won, best_won], [lost, best_lost]) = (both(Outcome::Won), both(Outcome::Lost));
    if bet < best {
        let best = best_won;
        match bet {
            _ if won.chance == 0.0 => BetMistake::TooLittleInTime { won },
            Bet::NONE => BetMistake::SatOut { after: won },
            _ => BetMistake::TooLittle { won, best },
        }
    } else {
        let best = best_lost;
        if best_won.money >= GOAL {
            BetMistake::MoreThanNeeded { lost, best }
        } else if lost.chance == 0.0 {
            BetMistake::TooMuchToSurvive { lost, best }
        } else {
            BetMistake::TooMuch { lost, best }
        }
    }
}
