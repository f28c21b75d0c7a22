//! High Card: 2 to 52 players each turn up a card, and the highest takes the hand.

pub(crate) mod board;
mod card;
pub(crate) mod coach;
mod counts;
mod daily;
mod deck;
mod level;
mod most_hands;
mod notation;
mod par;
pub(crate) mod players;
pub(crate) mod prizes;
mod rules;
mod scoring;
mod seating;
mod settings;
mod state;
mod transcript;
pub(crate) mod variant;
mod view;

pub use super::person::{Name, Person, validate_detail};
pub use card::{Card, Suit};
pub use counts::{Players, Rounds};
pub use daily::Daily;
pub use deck::{create_deck, distribute, shuffle};
pub use level::Level;
pub use par::Par;
pub use players::{REVISION, Thinker};
pub use prizes::PrizeTable;
pub use scoring::{Play, declare_winner, who_wins};
pub use seating::create_players;
pub use settings::{Mode, Origin, Settings};
pub use state::{Event, HighCard, Move};
pub use view::View;
