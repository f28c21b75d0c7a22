//! The rules of the games. This module uses no clock, system randomness, I/O or global state,
//! so the same settings and moves always give the same game.
//!
//! Each game implements [`Game`]. A [`Record`] holds a game's settings and the moves made so far,
//! and a [`Playback`] steps through a record.

/// Appends a formatted line to a `String`.
macro_rules! write_line {
    ($out:expr, $($format:tt)*) => {{
        $out.push_str(&format!($($format)*));
        $out.push('\n');
    }};
}

pub mod caesar;
pub mod dungeon;
pub mod high_card;
pub mod point_match;
pub mod puzzle;
pub mod referee;

pub(crate) mod coach;
pub(crate) mod days;
pub(crate) mod details;
pub(crate) mod friend_match;
pub(crate) mod prize;
pub(crate) mod slot;

mod any;
mod date;
mod dice;
mod entry;
mod entry_error;
mod game;
mod money;
mod notation;
mod person;
mod playback;
mod random;
mod record;
mod record_error;
mod record_text;

pub use any::{AnyEvent, AnyGame, AnyMove, Setup};
pub use date::Date;
pub use dice::Dice;
pub use entry::parse_seed;
pub use entry_error::{EntryError, Field};
pub use game::{Game, IllegalMove, Turn, Verdict};
pub use money::Money;
pub use playback::Playback;
pub use random::Stream;
pub use record::Record;
pub use record_error::RecordError;

#[cfg(feature = "web")]
pub(crate) use {
    notation::Standing, person::Name, person::Person, person::validate_detail,
    record_text::continues, record_text::with_setup,
};
