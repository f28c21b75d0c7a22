//! Checks a High Card program's output, using the decks that it printed.

mod cards;
mod check;
mod deals;
mod decks;
mod facts;
mod games;
mod hand_lines;
mod hands;
mod judge;
mod marks;
mod names;
mod numbers;
mod reading;
mod scores;
mod statements;
mod templates;
mod winners;

pub(super) use check::{games_in, without_cards};
