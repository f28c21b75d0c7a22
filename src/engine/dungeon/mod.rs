//! The dungeon: five fights on a wheel of the alphabet. You move by two of your dice, hit the letters
//! of a monster's name, and keep off the red.
//!
//! ```
//! use parlour::engine::dungeon::{Depth, Dungeon, Settings};
//! use parlour::engine::{Game, Verdict};
//!
//! let mut dungeon = Dungeon::start(Settings::of_seed(7, Depth::Cellar));
//! loop {
//!     let Some(first) = dungeon.legal_moves().next() else { break };
//!     dungeon.apply(first)?;
//! }
//! assert_eq!(dungeon.outcome(), Some(Verdict::Lost));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod depth;
mod notation;
mod settings;
mod state;
mod transcript;

pub(crate) mod fight;
pub(crate) mod letters;
pub(crate) mod monster;
pub(crate) mod route;
pub(crate) mod run;
pub(crate) mod score;
pub(crate) mod treasure;

pub use depth::Depth;
pub use run::{Move, Way};
pub use settings::{Origin, Settings};
pub use state::{Dungeon, Event};
