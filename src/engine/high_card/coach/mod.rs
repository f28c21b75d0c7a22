//! The coach for Tactics: hints, reviews, and explanations of mistakes.

mod hint;
mod mistake;
mod review;
mod threat;
mod wording;

pub use hint::{CardHint, Hinter, Reason};
pub use mistake::CardMistake;
pub use threat::Threat;
pub use wording::card_name;

pub(crate) use review::{start_judging, start_review};
pub(crate) use wording::TacticsWording;
