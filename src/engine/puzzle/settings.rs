use super::Deal;
use crate::engine::{Date, EntryError, Field, entry};
use std::fmt;

/// The highest number that a link may ask for.
const LAST_NUMBER: u32 = 999_999;

/// Which puzzle it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The daily puzzle of this date.
    Date(Date),
    /// The puzzle with this number. The first 24 are the course.
    Number(u32),
}

impl Origin {
    /// Its date, if it is a daily puzzle.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Date(date) => Some(date),
            Self::Number(_) => None,
        }
    }

    /// Parses `text` as a puzzle's number, from 1 to 999,999.
    pub(crate) fn of_number(text: &str) -> Result<Self, EntryError> {
        entry::whole_number(text, Field::PuzzleNumber, 1, LAST_NUMBER).map(Self::Number)
    }

    /// The number of the puzzle after this one.
    pub(crate) fn after_number(number: u32) -> u32 {
        number % LAST_NUMBER + 1
    }

    /// Parses what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        text.parse().map(Self::Number).ok().or_else(|| text.parse().map(Self::Date).ok())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Date(date) => date.fmt(f),
            Self::Number(number) => number.fmt(f),
        }
    }
}

/// What is fixed for a puzzle. It holds the whole position, so it does not depend on the generator.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    origin: Origin,
    deal: Deal,
}

impl Settings {
    /// Returns the settings of the puzzle that is called `origin` and starts from `deal`.
    pub fn new(origin: Origin, deal: Deal) -> Self {
        Self { origin, deal }
    }

    /// Its date or number.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Its starting position.
    pub fn deal(&self) -> &Deal {
        &self.deal
    }
}
