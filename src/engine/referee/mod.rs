//! Checks the output of someone else's Cube Caesar or High Card program, using this crate's rules.
//!
//! It recognises a line by what it holds and by its place in the game, in any wording. Each game's
//! folder has the same steps: `marks` reads the facts that were printed, `names` tells the players
//! apart, `games` splits an output into games, `judge` applies the rules, and `check` runs them all.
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
mod high_card;
mod layout;
mod limit;
mod lines;
mod report;
mod rule;
mod ruling;
mod tokens;
mod trials;

pub use caesar::check_caesar;
pub use high_card::check_high_card;
pub use limit::{LONGEST_OUTPUT_BYTES, TooLong};
pub use lines::neighbours;
pub use report::{Reading, Report};
pub use rule::Rule;
pub use ruling::{Fault, Ruling, Shortfall};
pub use trials::{REFUSED_ENTRIES, Trial, trials};
