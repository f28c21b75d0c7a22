//! Dungeon Cube Caesar: low rolls earn the letters of a word, and whoever spells it out loses.

mod c_rand;
mod library;
mod notation;
mod odds;
mod rules;
mod settings;
mod state;
mod transcript;
mod word;

pub use c_rand::CRand;
pub use library::Library;
pub use odds::Odds;
pub use settings::{Name, Seed, Settings, Sides, valid_seed, validate_player_name, validate_sides};
pub use state::{Caesar, Event, Move, Round, Side, roll_dice};
pub use word::{ALPHABET, WORD_LENGTH, cipher, generate_word};

pub(crate) use state::settle;
