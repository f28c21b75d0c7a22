use super::mistake;
use crate::engine::Money;
use crate::engine::point_match::{Bet, Outcome, Sitting, Strategy};

/// The best bet in the Challenge, and its possible results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BetHint {
    /// The smallest of the best bets.
    pub bet: Bet,
    /// The chance of reaching the goal with this bet.
    pub chance: f64,
    /// The money and the chance of the goal after a win.
    pub if_won: (Money, f64),
    /// The money and the chance of the goal after a loss.
    pub if_lost: (Money, f64),
}

impl BetHint {
    /// Returns the bet that `strategy` recommends for the next game of `sitting`.
    pub fn new(strategy: &Strategy, sitting: &Sitting) -> Self {
        let (money, games_left) = (sitting.money(), sitting.games_left());
        let bet = strategy.best_bet(money, games_left);
        let after = |outcome| {
            let bankroll = mistake::after(strategy, sitting, bet, outcome);
            (bankroll.money, bankroll.chance)
        };
        Self {
            bet,
            chance: strategy.chance_with(money, games_left),
            if_won: after(Outcome::Won),
            if_lost: after(Outcome::Lost),
        }
    }
}
