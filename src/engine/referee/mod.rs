//! Checks the output of someone else's Cube Caesar or High Card program, using this crate's rules.
//!
//! It recognises a line by what it holds and by its place in the game, in any wording. In each game's
//! folder, reading turns the lines into the typed `facts`, `judge` applies the rules to those alone,
//! and `check` runs the two.
//!
//! ```
//! use parlour::engine::referee::{Rule, Ruling, check_caesar};
//!
//! let output = "Seed? The randomly generated word is: rlpal
//!     Ada rolled a 4
//!     Bob rolled a 4
//!     Ada's word is: r
//!     Bob's word is:";
//! let report = check_caesar(output, None)?;
//! let Ruling::Wrong(fault) = report.ruling() else { panic!() };
//! assert_eq!((fault.line(), fault.rule()), (4, Rule::Tie));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod caesar;
mod entries;
mod high_card;
mod layout;
mod limit;
mod lines;
mod program;
mod report;
mod rule;
mod ruling;
mod sections;
mod templates;
mod tokens;
mod trials;

pub use entries::Entries;
pub use limit::{LONGEST_OUTPUT_BYTES, TooLong};
pub use lines::neighbours;
pub use program::{Program, check_caesar, check_high_card};
pub use report::{Reading, Report};
pub use rule::Rule;
pub use ruling::{Fault, NoGame, Ruling, Shortfall};
pub use trials::{REFUSED_ENTRIES, Trial, trials};
