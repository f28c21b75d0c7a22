//! Cube Caesar, judged on the program's own rolls.

mod check;
mod dice;
mod ending;
mod games;
mod judge;
mod letters;
mod marks;
mod seeds;
mod table;
mod turns;
mod wording;

pub use check::check_caesar;
pub(super) use check::rules_tested;
