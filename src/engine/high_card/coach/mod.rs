//! The coach for games in which cards are chosen: hints, reviews, and explanations of mistakes.

mod hint;
mod kind;
mod mistake;
mod review;
mod threat;
mod wording;

pub use hint::{CardHint, Hinter, Reason};
pub use kind::MistakeKind;
pub use mistake::CardMistake;
pub use threat::Threat;
pub use wording::card_name;

pub(super) use mistake::{Outlook, find as find_mistake, outlook};
pub(crate) use review::{start_judging, start_review};
pub(crate) use wording::CardWording;
