//! High Card, judged on the program's own decks.

mod check;
mod checker;
mod deals;
mod decks;
mod games;
mod hands;
mod labels;
mod list;
mod marks;
mod names;
mod scores;
mod wording;

pub use check::check_high_card;
