//! Helpers for tests and benchmarks. This module is not part of the stable API.

pub mod explorers;
mod playing;
mod rigging;
#[cfg(feature = "web")]
pub mod site;
mod tournament;

pub use crate::engine::coach::{
    BetHint, CardHint, Choice, Decision, Explanation, Hinter, Judge, Mistake, Reason, Review,
    Reviewer, card_name,
};
pub use crate::engine::high_card::coach::{CardMistake, MistakeKind, Threat};
pub use crate::engine::high_card::prizes::{PrizeMistake, Style};
pub use crate::engine::point_match::coach::{Bankroll, BetMistake};
pub use crate::engine::puzzle::course::{CHAPTERS, course_deal};
pub use crate::engine::puzzle::found::{found_deal, found_origins};
pub use crate::engine::puzzle::generator::{DEALS_A_SLICE, Generator, Plan};
pub use crate::engine::puzzle::key_move::{KeyMove, key_moves, opening_move};
pub use crate::engine::puzzle::solver::{Idea, Line, Solution};
pub use crate::engine::puzzle::swap::best_swap;
pub use crate::engine::puzzle::table::{Hand, Table};
pub use playing::play_out;
pub use rigging::{deal, leaders_hands, playouts, redeal_unseen, set_hands, stake};
pub use tournament::{Share, prize_wins, tournament};
