//! The five depths. Each adds one rule to those before it.

use crate::engine::{EntryError, Field, entry};
use std::{fmt, str::FromStr};

/// How deep a dungeon is, by the rule that it adds. Its text form is its number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Depth {
    /// The first depth, with the plain rules.
    #[default]
    Cellar,
    /// Each letter that you land on stays red for that fight.
    Embers,
    /// After three rounds without a hit, the last letter hit grows back.
    Grudge,
    /// You can't rest.
    Sleepless,
    /// Like Bob, every monster fights until one letter is left.
    Stubborn,
}

impl Depth {
    /// Every depth, from the first.
    pub const ALL: [Self; 5] =
        [Self::Cellar, Self::Embers, Self::Grudge, Self::Sleepless, Self::Stubborn];

    /// Its number, from 1 to 5.
    pub fn number(self) -> usize {
        self as usize + 1
    }

    /// The next depth down, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// Its name, and the rule that it adds.
    pub(crate) fn rule(self) -> (&'static str, &'static str) {
        match self {
            Self::Cellar => ("Cellar", "The plain rules."),
            Self::Embers => ("Embers", "Each letter that you land on stays red for that fight."),
            Self::Grudge => {
                ("Grudge", "After three rounds without a hit, the last letter hit grows back.")
            }
            Self::Sleepless => ("Sleepless", "You can’t rest between rooms."),
            Self::Stubborn => {
                ("Stubborn", "Like Bob, every monster fights until one letter is left.")
            }
        }
    }
}

impl FromStr for Depth {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let number = entry::whole_number(text, Field::Depth, 1, Self::ALL.len() as u32)?;
        Ok(Self::ALL[number as usize - 1])
    }
}

impl fmt::Display for Depth {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
