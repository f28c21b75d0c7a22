use super::route::DungeonSearch;
use super::{Depth, run::Run};
use crate::engine::Date;
use std::fmt;

/// A seed has 40 bits: 32 for the number, one that marks a date, and seven for the layout.
pub(super) const LAYOUTS: u32 = 128;

/// Which dungeon it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// The dungeon of this date.
    Date(Date),
    /// The dungeon of this seed.
    Seed(u32),
}

impl Origin {
    /// Parses what `Display` writes.
    pub(super) fn parse(text: &str) -> Option<Self> {
        text.parse().map(Self::Seed).ok().or_else(|| text.parse().map(Self::Date).ok())
    }
}

impl fmt::Display for Origin {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Date(date) => date.fmt(f),
            Self::Seed(seed) => seed.fmt(f),
        }
    }
}

/// What is fixed for a run. It decides every die, monster and treasure, whatever the player chooses.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Settings {
    pub(super) origin: Origin,
    pub(super) depth: Depth,
    /// How many dungeons of this origin were passed over, because the search found no way to win them.
    pub(super) layout: u32,
    pub(super) is_retry: bool,
}

impl Settings {
    /// The dungeon of `date`, which is at the first depth. It takes a few milliseconds to check that
    /// it can be won.
    pub fn of_date(date: Date) -> Self {
        DungeonSearch::new(Origin::Date(date), Depth::default()).finish()
    }

    /// The dungeon of `seed` at `depth`, checked in the same way.
    pub fn of_seed(seed: u32, depth: Depth) -> Self {
        DungeonSearch::new(Origin::Seed(seed), depth).finish()
    }

    /// Its date or seed.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// Its depth.
    pub fn depth(&self) -> Depth {
        self.depth
    }

    /// Whether the player had been in this dungeon before.
    pub fn is_retry(&self) -> bool {
        self.is_retry
    }

    pub(crate) fn with_retry(self, is_retry: bool) -> Self {
        Self { is_retry, ..self }
    }

    /// The position before the first room.
    pub(crate) fn start(&self) -> Run {
        let number = match self.origin {
            Origin::Date(date) => 1 << 32 | u64::from(date.number()),
            Origin::Seed(seed) => seed.into(),
        };
        Run::new(u64::from(self.layout) << 33 | number, self.depth)
    }
}
