//! The parts of the coach that all games share. The coach compares a player's decisions with the
//! best ones, and explains the mistakes.
//!
//! Each game's own analysis and text are in a `coach` module in that game's folder. To add one:
//!
//! 1. Write `start_judging` and `start_review`, which return a [`Judge`] and a [`Reviewer`].
//! 2. Implement [`Wording`].
//! 3. Add the game's choices, mistakes and match arms to `games.rs`.

mod decision;
mod games;
mod judge;
pub(crate) mod phrases;
mod review;
mod reviewer;
mod wording;

pub use decision::Decision;
pub use games::{Choice, Mistake};
pub use judge::Judge;
pub use review::Review;
pub use reviewer::Reviewer;
pub use wording::Explanation;
pub(crate) use wording::Wording;

pub use super::high_card::coach::{CardHint, Hinter, MistakeKind, Reason, card_name};
pub use super::point_match::coach::BetHint;
