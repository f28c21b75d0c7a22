use super::state::settle;
use super::{Caesar, Sides, WORD_LENGTH};
use crate::engine::Dice;

/// The number of unfinished positions, in which each side holds 0 to 4 letters.
const POSITIONS: usize = WORD_LENGTH * WORD_LENGTH;
/// The columns of the two right-hand sides: the chance of winning and the expected number of
/// rounds.
const CHANCE: usize = POSITIONS;
const ROUNDS: usize = POSITIONS + 1;

/// The exact odds for one pair of dice, from solving the game's Markov chain.
#[derive(Clone, Debug, PartialEq)]
pub struct Odds {
    sides: Sides,
    solved: Vec<[f64; POSITIONS + 2]>,
}

impl Odds {
    /// Solves the game for dice of these `sides`.
    pub fn new(sides: Sides) -> Self {
        let sums = sums(sides);
        let weight = 1.0 / (sums.len() * sums.len()) as f64;
        let mut rows = vec![[0.0; POSITIONS + 2]; POSITIONS];
        for (position, row) in rows.iter_mut().enumerate() {
            (row[position], row[ROUNDS]) = (1.0, 1.0);
            let held = [position / WORD_LENGTH, position % WORD_LENGTH];
            for &yours in &sums {
                for &bobs in &sums {
                    match settle(held, [yours, bobs], sides) {
                        [WORD_LENGTH, _] => {}
                        [_, WORD_LENGTH] => row[CHANCE] += weight,
                        [yours, bobs] => row[yours * WORD_LENGTH + bobs] -= weight,
                    }
                }
            }
        }
        // Gauss-Jordan. The matrix is diagonally dominant, so no pivot is zero.
        for pivot in 0..POSITIONS {
            let divisor = rows[pivot][pivot];
            let unit = rows[pivot].map(|cell| cell / divisor);
            for row in &mut rows {
                let factor = row[pivot];
                for (cell, unit) in row.iter_mut().zip(&unit) {
                    *cell -= factor * unit;
                }
            }
            rows[pivot] = unit;
        }
        Self { sides, solved: rows }
    }

    /// Returns the chance that you win from the start of a round, when you hold `yours` letters and
    /// Bob holds `bobs`.
    pub fn chance_holding(&self, yours: usize, bobs: usize) -> f64 {
        match (yours, bobs) {
            (WORD_LENGTH.., _) => 0.0,
            (_, WORD_LENGTH..) => 1.0,
            _ => self.solved[yours * WORD_LENGTH + bobs][CHANCE],
        }
    }

    /// Returns the chance that you win `game`. If you have rolled and Bob has not, your roll is
    /// taken into account.
    pub fn chance(&self, game: &Caesar) -> f64 {
        let of = |[yours, bobs]: [usize; 2]| self.chance_holding(yours, bobs);
        let Some(yours) = game.unanswered() else {
            return of(game.held());
        };
        let sums = sums(self.sides);
        let after = |&bobs: &u8| of(settle(game.held(), [yours.sum(), bobs], self.sides));
        sums.iter().map(after).sum::<f64>() / sums.len() as f64
    }

    /// How many rounds a game lasts on average.
    pub fn mean_rounds(&self) -> f64 {
        self.solved[0][ROUNDS]
    }
}

fn sums(sides: Sides) -> Vec<u8> {
    let [first, second] = sides.get();
    Dice::all(first, second).map(Dice::sum).collect()
}
