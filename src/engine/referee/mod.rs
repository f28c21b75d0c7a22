//! Checks the output of someone else's Cube Caesar or High Card program, using this crate's rules.
//!
//! It searches each line for the phrases of Parlour's own transcripts, and ignores all other text.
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
mod limit;
mod lines;
mod phrase;
mod report;
mod rule;
mod ruling;
mod trials;

pub use caesar::check_caesar;
pub use high_card::check_high_card;
pub use limit::{LONGEST_OUTPUT_BYTES, TooLong};
pub use lines::neighbours;
pub use report::Report;
pub use rule::Rule;
pub use ruling::{Fault, Ruling, Shortfall};
pub use trials::{REFUSED_ENTRIES, Trial, trials};
