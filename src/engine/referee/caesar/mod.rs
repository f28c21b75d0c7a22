//! Checks a Cube Caesar program's output, using the rolls that it printed.

mod check;
mod ending;
mod facts;
mod games;
mod judge;
mod letters;
mod names;
mod player_name;
mod reading;
mod rolls;
mod seeding;
mod seeds;
mod templates;
mod word;

pub(super) use check::{games_in, rules_tested};
pub(super) use reading::without_rolls;
pub(super) use seeds::Words;
