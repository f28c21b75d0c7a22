//! Checks a Cube Caesar program's output, using the rolls that it printed.

mod check;
mod dice;
mod ending;
mod games;
mod judge;
mod letters;
mod marks;
mod names;
mod rolls;
mod seeds;
mod templates;
mod word;

pub use check::check_caesar;
pub(super) use check::rules_tested;
