//! Helpers for tests and benchmarks. This module is not part of the stable API.

mod playing;
mod rigging;
#[cfg(feature = "web")]
pub mod site;
mod tournament;

pub use crate::engine::coach::{
    BetHint, CardHint, Choice, Decision, Explanation, Fault, Hinter, Judge, Purse, Reason, Review,
    Reviewer, Threat, card_name,
};
pub use playing::play_out;
pub use rigging::{deal, leaders_hands, playouts, redeal_unseen, set_hands, stake};
pub use tournament::{Share, tournament};
