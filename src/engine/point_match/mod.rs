//! Point Match: a betting game with two dice. A [`Sitting`] is a series of games in which the
//! player's money carries over.

mod bet;
pub(crate) mod coach;
mod duel;
mod notation;
mod odds;
mod rules;
mod settings;
mod sitting;
mod steps;
mod strategy;
mod transcript;

pub use bet::Bet;
pub use duel::{Outcome, Roll, Roller, play_game, roll_dice};
pub use odds::chance;
pub use settings::{CHALLENGE_GAMES, GOAL, MOST_GAMES, Mode, OPENING_MONEY, Settings};
pub use sitting::Sitting;
pub use steps::{Event, Move, Phase, Settled};
pub use strategy::Strategy;
