//! Explains a bad bet by comparing its results with those of the best bet.

use super::fault::{Fault, Purse};
use crate::engine::point_match::{Bet, GOAL, Outcome, Sitting, Strategy};

/// Returns the bankroll that `sitting` would have after a game with this `bet` and `outcome`.
pub(super) fn after(strategy: &Strategy, sitting: &Sitting, bet: Bet, outcome: Outcome) -> Purse {
    let money = bet.settle(sitting.money(), outcome);
    let games = sitting.games_left().saturating_sub(1);
    Purse { money, games, chance: strategy.chance_with(money, games) }
}

/// Returns why `bet` is worse than `best` for the next game of `sitting`.
///
/// More money never lowers the chance of reaching the goal. So a smaller bet can only be worse when
/// the game is won, and a larger one when it is lost.
pub(super) fn find(strategy: &Strategy, sitting: &Sitting, bet: Bet, best: Bet) -> Fault {
    let both = |outcome| [bet, best].map(|bet| after(strategy, sitting, bet, outcome));
    let ([won, best_won], [lost, best_lost]) = (both(Outcome::Won), both(Outcome::Lost));
    if bet < best {
        let best = best_won;
        match bet {
            _ if won.chance == 0.0 => Fault::TooLittleInTime { won },
            Bet::NONE => Fault::SatOut { after: won },
            _ => Fault::TooLittle { won, best },
        }
    } else {
        let best = best_lost;
        if best_won.money >= GOAL {
            Fault::MoreThanNeeded { lost, best }
        } else if lost.chance == 0.0 {
            Fault::TooMuchToSurvive { lost, best }
        } else {
            Fault::TooMuch { lost, best }
        }
    }
}
