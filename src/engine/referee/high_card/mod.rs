//! Checks a High Card program's output, using the decks that it printed.

mod cards;
mod check;
mod deals;
mod decks;
mod games;
mod hands;
mod judge;
mod marks;
mod names;
mod numbers;
mod scores;
mod templates;
mod winners;

pub use check::check_high_card;
