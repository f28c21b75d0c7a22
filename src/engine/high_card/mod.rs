//! High Card: 2 to 52 players each turn up a card, and the highest takes the hand.

pub(crate) mod board;
mod card;
pub(crate) mod coach;
mod counts;
mod daily;
mod deck;
mod level;
mod notation;
mod par;
pub(crate) mod players;
mod prize_table;
mod rules;
mod scoring;
mod seating;
mod settings;
mod state;
mod transcript;
mod view;

pub use super::person::{Name, Person, validate_detail};
pub use card::{Card, Suit};
pub use counts::{Players, Rounds};
pub use daily::Daily;
pub use deck::{create_deck, distribute, shuffle};
pub use level::Level;
pub use par::Par;
pub use players::{REVISION, Thinker};
pub use prize_table::PrizeTable;
pub use scoring::{Play, declare_winner, who_wins};
pub use seating::create_players;
pub use settings::{Mode, Origin, Settings};
pub use state::{Event, HighCard, Move};
pub use view::View;
