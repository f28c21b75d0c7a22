//! High Card: 2 to 52 players each turn up a card, and the highest takes the hand.

mod card;
mod daily;
mod deck;
mod name;
pub(crate) mod players;
mod scoring;
mod settings;
mod state;
mod transcript;
mod view;

pub use card::{Card, Suit};
pub use daily::{Daily, Par};
pub use deck::{create_deck, distribute, shuffle};
pub use name::{Name, Person, validate_detail};
pub use players::{REVISION, Thinker};
pub use scoring::{Play, create_players, declare_winner, who_wins};
pub use settings::{Level, Mode, Origin, Players, Rounds, Settings};
pub use state::{Event, HighCard, Move};
pub use view::View;
