use super::mistake;
use crate::engine::Money;
use crate::engine::point_match::strategy::EQUAL;
use crate::engine::point_match::{Bet, Outcome, Sitting, Strategy};

/// The best bet in the Challenge, and its possible results.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct BetHint {
    /// The smallest of the best bets. It is never no bet.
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
        let bet = advised_bet(strategy, money, games_left);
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

/// The smallest of the best bets with `money` and `games_left`, other than no bet. Waiting is never
/// better, since the next bet could as well be made now, and the coach often faults it.
pub(super) fn advised_bet(strategy: &Strategy, money: Money, games_left: usize) -> Bet {
    let best = strategy.chance_with(money, games_left);
    let is_best = |&bet: &Bet| strategy.chance_betting(money, games_left, bet) >= best - EQUAL;
    Bet::most(money).and_below().filter(|&bet| bet != Bet::NONE).find(is_best).unwrap_or(Bet::NONE)
}
