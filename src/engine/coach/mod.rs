//! Hints and reviews for the two games of skill: Tactics and the Challenge.

mod bet_fault;
mod card_fault;
mod decision;
mod fault;
mod hint;
mod judge;
mod phrases;
mod review;
mod reviewer;
mod threat;
mod words;

pub use decision::{Choice, Decision};
pub use fault::{Fault, Purse};
pub use hint::{BetHint, CardHint, Hinter, Reason};
pub use judge::Judge;
pub use phrases::card_name;
pub use review::Review;
pub use reviewer::Reviewer;
pub use threat::Threat;
pub use words::Explanation;
