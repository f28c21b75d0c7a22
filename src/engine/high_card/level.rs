use crate::engine::{EntryError, Field, entry};
use std::str::FromStr;

/// How well the computers play Tactics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Plays a random card.
    Casual,
    /// Plays its lowest card that beats every card in the current hand, or else its lowest card.
    /// The code calls this strategy "greedy".
    #[default]
    Steady,
    /// Estimates how the others play, and simulates the rest of the round to choose a card.
    Sharp,
}

impl Level {
    const ALL: [Self; 3] = [Self::Casual, Self::Steady, Self::Sharp];
    const WORDS: [&str; 3] = ["casual", "steady", "sharp"];

    /// The level's name in lower case, as `FromStr` parses it.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

impl FromStr for Level {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        entry::choice(text, Field::Level, &Self::WORDS).map(|index| Self::ALL[index])
    }
}
