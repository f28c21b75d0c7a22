//! Hints and reviews for the two games of skill: Tactics and the Challenge.

mod hint;
mod review;
mod reviewer;

pub use hint::{BetHint, CardHint, Hinter, Reason};
pub use review::{Choice, Decision, Review};
pub use reviewer::Reviewer;
