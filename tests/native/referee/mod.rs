//! The referee and its command-line tool.

mod caesar;
#[cfg(feature = "cli")]
mod command;
mod examples;
mod high_card;
mod outputs;
mod properties;
mod trials;
mod variety;
