//! The coach for Tactics and Prizes: hints, reviews, and explanations of mistakes.

mod hint;
mod kind;
mod mistake;
mod prize_mistake;
mod review;
mod threat;
mod wording;

pub use hint::{CardHint, Hinter, Reason};
pub use kind::MistakeKind;
pub use mistake::CardMistake;
pub use prize_mistake::PrizeMistake;
pub use threat::Threat;
pub use wording::card_name;

pub(crate) use review::{start_judging, start_review};
pub(crate) use wording::CardWording;
