use super::{Deal, Twist};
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
    /// The puzzle with this number among those with this twist. The first four are its chapter.
    Twist(Twist, u32),
}

impl Origin {
    /// Its date, if it is a daily puzzle.
    pub fn date(self) -> Option<Date> {
        match self {
            Self::Date(date) => Some(date),
            Self::Number(_) | Self::Twist(..) => None,
        }
    }

    /// The twist that the site gives it.
    pub(crate) fn twist(self) -> Option<Twist> {
        match self {
            Self::Date(date) => Twist::of_date(date),
            Self::Number(_) => None,
            Self::Twist(twist, _) => Some(twist),
        }
    }

    /// The puzzle with this `number` among those with this `twist`, or with none.
    pub(crate) fn numbered(twist: Option<Twist>, number: u32) -> Self {
        twist.map_or(Self::Number(number), |twist| Self::Twist(twist, number))
    }

    /// Parses `text` as a puzzle's number, from 1 to 999,999.
    pub(crate) fn parse_number(text: &str) -> Result<u32, EntryError> {
        entry::whole_number(text, Field::PuzzleNumber, 1, LAST_NUMBER)
    }

    /// The number of the puzzle after this one.
    pub(crate) fn after_number(number: u32) -> u32 {
        number % LAST_NUMBER + 1
    }

    /// Parses what `Display` writes.
    pub(crate) fn parse(text: &str) -> Option<Self> {
        let twisted = || {
            let (twist, number) = text.split_once('-')?;
            Some(Self::Twist(twist.parse().ok()?, number.parse().ok()?))
        };
        text.parse()
            .map(Self::Number)
            .ok()
            .or_else(|| text.parse().map(Self::Date).ok())
            .or_else(twisted)
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Date(date) => date.fmt(f),
            Self::Number(number) => number.fmt(f),
            Self::Twist(twist, number) => write!(f, "{twist}-{number}"),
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
