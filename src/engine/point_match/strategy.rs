use super::{Bet, CHALLENGE_GAMES, GOAL, Outcome, Phase, Sitting, chance};
use crate::engine::{Game, Money, Verdict};

/// Chances that differ by less than this count as equal, to allow for rounding errors.
pub(super) const EQUAL: f64 = 1e-9;
const GOAL_CHIPS: usize = (GOAL.dollars() / Bet::CHIP) as usize;

/// The optimal strategy for the Challenge, computed by dynamic programming backwards from the last
/// game.
#[derive(Clone, Debug, PartialEq)]
pub struct Strategy {
    game_chance: f64,
    /// The chance of reaching the goal with best play, indexed by games left and then by chips.
    best: Vec<[f64; GOAL_CHIPS]>,
}

impl Strategy {
    /// Solves the Challenge.
    pub fn solve() -> Self {
        let mut strategy = Self { game_chance: chance(None), best: vec![[0.0; GOAL_CHIPS]] };
        for games_left in 1..=CHALLENGE_GAMES {
            let mut row = [0.0; GOAL_CHIPS];
            for (chips, best) in row.iter_mut().enumerate() {
                let money = Money::new(chips as u64 * Bet::CHIP);
                for bet in Bet::most(money).and_below() {
                    *best = strategy.chance_betting(money, games_left, bet).max(*best);
                }
            }
            strategy.best.push(row);
        }
        strategy
    }

    /// Returns the chance of reaching the goal with best play, given `money` and `games_left` (at
    /// most 8).
    pub fn chance_with(&self, money: Money, games_left: usize) -> f64 {
        if money >= GOAL {
            return 1.0;
        }
        self.best[games_left.min(CHALLENGE_GAMES)][Bet::most(money).chips() as usize]
    }

    /// Returns the chance of reaching the goal from `money` and `games_left`, if the next game has
    /// this `bet` and later games are played optimally.
    pub fn chance_betting(&self, money: Money, games_left: usize, bet: Bet) -> f64 {
        self.chance_staked(money, games_left, bet, self.game_chance)
    }

    fn chance_staked(&self, money: Money, games_left: usize, bet: Bet, winning: f64) -> f64 {
        let later = games_left.saturating_sub(1);
        let after = |outcome| self.chance_with(bet.settle(money, outcome), later);
        winning * after(Outcome::Won) + (1.0 - winning) * after(Outcome::Lost)
    }

    /// Returns the best bet with `money` and `games_left`. If several are equally good, returns the
    /// smallest.
    pub fn best_bet(&self, money: Money, games_left: usize) -> Bet {
        let best = self.chance_with(money, games_left);
        let is_best = |&bet: &Bet| self.chance_betting(money, games_left, bet) >= best - EQUAL;
        let mut bets = Bet::most(money.min(GOAL)).and_below();
        bets.find(is_best).unwrap_or_default()
    }

    /// Returns the chance that `sitting` reaches the goal from its current state with best play.
    pub fn chance(&self, sitting: &Sitting) -> f64 {
        let (money, games_left) = (sitting.money(), sitting.games_left());
        match sitting.phase() {
            Phase::Betting | Phase::Decided => self.chance_with(money, games_left),
            Phase::Rolling => {
                let winning = chance(sitting.rolls().last());
                self.chance_staked(money, games_left, sitting.bet(), winning)
            }
            Phase::Finished => f64::from(sitting.outcome() == Some(Verdict::Won)),
        }
    }
}
