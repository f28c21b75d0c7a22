use crate::engine::{EntryError, Field, entry};
use std::str::FromStr;

/// How well the computers play Tactics.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Level {
    /// Plays any card.
    Casual,
    /// Plays the lowest card that beats the table, or else the lowest.
    #[default]
    Steady,
    /// Reads the other players and searches.
    Sharp,
}

impl Level {
    const ALL: [Self; 3] = [Self::Casual, Self::Steady, Self::Sharp];
    const WORDS: [&str; 3] = ["casual", "steady", "sharp"];

    /// The word that `FromStr` reads.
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
