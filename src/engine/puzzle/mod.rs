//! Puzzles: High Card with every card face up, a prize on each hand, and opponents who follow fixed
//! habits. There is no luck, and the goal is the best total possible. A [`Twist`] adds one rule.
//!
//! ```
//! use parlour::engine::puzzle::{Move, Origin, Puzzle, Settings};
//! use parlour::engine::Game;
//!
//! let mut puzzle = Puzzle::start(Settings::new(Origin::Number(1), "202110120-010-508".parse()?));
//! for card in [6, 2, 9] {
//!     puzzle.apply(Move::Play(card))?;
//! }
//! assert_eq!((puzzle.total(), puzzle.goal(), puzzle.stars()), (5, 5, 3));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod deal;
mod notation;
mod opponent;
mod plan;
mod settings;
mod state;
mod transcript;
mod twist_plan;

pub(crate) mod cards;
pub(crate) mod course;
pub(crate) mod found;
pub(crate) mod generator;
pub(crate) mod key_move;
pub(crate) mod solver;
pub(crate) mod swap;
pub(crate) mod table;
pub(crate) mod twist;

pub use deal::Deal;
pub use opponent::Opponent;
pub use settings::{Origin, Settings};
#[cfg(feature = "web")]
pub(crate) use state::HINTS_TO_ANSWER;
pub use state::{Event, Move, Puzzle};
pub use twist::Twist;
