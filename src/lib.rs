//! Three dice and card games: Dungeon Cube Caesar, Point Match and High Card.
//!
//! With default features off, this crate contains only the [`engine`], which needs no browser:
//!
//! ```
//! use parlour::engine::{Game, Record, Turn, Verdict, caesar, high_card, point_match};
//!
//! // Dungeon Cube Caesar: roll until someone has spelt the word.
//! let mut game = caesar::Caesar::start(caesar::Settings::new(
//!     caesar::valid_seed("123")?,
//!     caesar::validate_player_name("Kled")?,
//!     caesar::validate_sides("3x3")?,
//! ));
//! while game.outcome().is_none() {
//!     game.apply(caesar::Move::Roll)?;
//! }
//! assert_eq!(game.outcome(), Some(Verdict::Lost));
//! assert_eq!(game.encrypted().as_deref(), Some("lfjuf"));
//!
//! // Point Match: bet $15 on one game, then leave.
//! let settings = point_match::Settings::new(42, point_match::Mode::Classic);
//! let mut sitting = point_match::Sitting::start(settings);
//! let bet = point_match::Bet::parse("$15", sitting.money())?;
//! sitting.apply(point_match::Move::Bet(bet))?;
//! while sitting.phase() == point_match::Phase::Rolling {
//!     sitting.apply(point_match::Move::Roll)?;
//! }
//! sitting.apply(point_match::Move::Finish)?;
//! assert!([35, 95].contains(&sitting.money().dollars()));
//!
//! // High Card, through a record, which adds a transcript and a text form.
//! let (players, rounds) = ("5".parse()?, "4".parse()?);
//! let mode = high_card::Mode::Classic;
//! let mut record = Record::new(high_card::Settings::new(42, players, rounds, mode));
//! while record.game().turn() != Turn::Over {
//!     record.play(high_card::Move::Next)?;
//! }
//! assert!(record.transcript().contains("The winner"));
//! assert_eq!(record.to_string().parse::<Record>()?, record);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

// Some crate-private parts of the engine are used only by the site.
#![cfg_attr(not(feature = "web"), allow(dead_code))]

pub mod engine;
mod sort;
#[doc(hidden)]
pub mod testing;
mod unicode;

#[cfg(feature = "web")]
mod browser;
#[cfg(feature = "web")]
mod storage;
#[cfg(feature = "web")]
mod ui;

#[cfg(feature = "web")]
#[doc(hidden)]
pub use ui::run;
