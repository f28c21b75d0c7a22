//! The coach for the Challenge: hints, reviews, and explanations of mistakes.

mod hint;
mod mistake;
mod review;
mod wording;

pub use hint::BetHint;
pub use mistake::{Bankroll, BetMistake};

pub(crate) use review::{start_judging, start_review};
pub(crate) use wording::ChallengeWording;
