//! Helpers for tests and benchmarks. This module is not part of the stable API.

mod playing;
mod rigging;
#[cfg(feature = "web")]
pub mod site;
mod tournament;

pub use crate::engine::coach::{
    BetHint, CardHint, Choice, Decision, Explanation, Hinter, Judge, Mistake, Reason, Review,
    Reviewer, card_name,
};
pub use crate::engine::high_card::coach::{CardMistake, Threat};
pub use crate::engine::point_match::coach::{Bankroll, BetMistake};
pub use playing::play_out;
pub use rigging::{deal, leaders_hands, playouts, redeal_unseen, set_hands, stake};
pub use tournament::{Share, tournament};
