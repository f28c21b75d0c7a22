//! Checks a Cube Caesar program's output, using the rolls that it printed.

mod check;
mod checker;
mod dice;
mod ending;
mod games;
mod judge;
mod letters;
mod marks;
mod seeds;
mod turns;
mod wording;

pub use check::check_caesar;
pub(super) use check::rules_tested;
