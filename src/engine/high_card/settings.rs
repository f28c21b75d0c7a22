use super::card::DECK_SIZE;
use super::{Daily, Name, REVISION};
use crate::engine::random::Purpose;
use crate::engine::{EntryError, Field, Stream, entry};
use std::{fmt, str::FromStr};

/// Declares a count that can only hold a number in its range.
macro_rules! count {
    ($(#[$doc:meta])* $name:ident: $least:literal to $most:expr, default $default:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(usize);

        impl $name {
            /// That `count`, or `None` if it is out of range.
            pub fn new(count: usize) -> Option<Self> {
                ($least..=$most).contains(&count).then_some(Self(count))
            }

            /// The count as a number.
            pub fn get(self) -> usize {
                self.0
            }
        }

        impl Default for $name {
            fn default() -> Self {
                Self($default)
            }
        }

        impl FromStr for $name {
            type Err = EntryError;

            fn from_str(text: &str) -> Result<Self, EntryError> {
                let count = entry::whole(text, Field::$name, $least, $most as u32)?;
                Ok(Self(count as usize))
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }
    };
}

count! {
    /// How many play: 2 to 52, and 4 by default.
    Players: 2 to DECK_SIZE, default 4
}
count! {
    /// How many rounds are played: 1 to 1000, and 3 by default.
    Rounds: 1 to 1000, default 3
}

impl Players {
    /// The cards each player is dealt, and so the hands in a round.
    pub fn hands(self) -> usize {
        DECK_SIZE / self.0
    }
}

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

/// How the cards get played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mode {
    /// Everyone turns up their cards in the order dealt.
    Classic,
    /// Everyone chooses, the computers at this level.
    Tactics(Level),
}

impl Mode {
    const WORDS: [&str; 2] = ["classic", "tactics"];

    /// Reads `text` as a mode, which has this `level` if it is Tactics.
    ///
    /// # Errors
    /// If it is neither `classic` nor `tactics`.
    pub fn parse(text: &str, level: Level) -> Result<Self, EntryError> {
        let index = entry::choice(text, Field::HighCardMode, &Self::WORDS)?;
        Ok([Self::Classic, Self::Tactics(level)][index])
    }

    /// The word that [`parse`](Self::parse) reads.
    pub fn word(self) -> &'static str {
        Self::WORDS[usize::from(self != Self::Classic)]
    }

    /// The computers' level, in Tactics.
    pub fn level(self) -> Option<Level> {
        match self {
            Self::Classic => None,
            Self::Tactics(level) => Some(level),
        }
    }
}

/// Where a game's seat and deals come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A seed.
    Seed(u32),
    /// A date.
    Daily(Daily),
}

/// What is fixed for a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    origin: Origin,
    players: Players,
    rounds: Rounds,
    mode: Mode,
    revision: u32,
    name: Option<Name>,
}

impl Settings {
    /// A guest's game of this `mode` on `seed`, with these `players` and `rounds`.
    pub fn new(seed: u32, players: Players, rounds: Rounds, mode: Mode) -> Self {
        Self {
            origin: Origin::Seed(seed),
            players,
            rounds,
            mode,
            revision: mode.level().map_or(0, |_| REVISION),
            name: None,
        }
    }

    /// A guest's game of the `daily` deal: one round against three sharp players.
    pub fn daily(daily: Daily) -> Self {
        Self {
            origin: Origin::Daily(daily),
            ..Self::new(0, Daily::players(), Rounds(1), Mode::Tactics(Level::Sharp))
        }
    }

    /// The same game with `name` on your seat, or as a guest.
    #[must_use]
    pub fn named(self, name: Option<Name>) -> Self {
        Self { name, ..self }
    }

    pub(crate) fn at_revision(self, revision: u32) -> Self {
        Self { revision, ..self }
    }

    /// The seed or the date.
    pub fn origin(&self) -> Origin {
        self.origin
    }

    /// How many play.
    pub fn players(&self) -> Players {
        self.players
    }

    /// How many rounds are played.
    pub fn rounds(&self) -> Rounds {
        self.rounds
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }

    /// The [`REVISION`] of the computer players when it began; 0 in Classic.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Your name, or `None` for a guest.
    pub fn name(&self) -> Option<&Name> {
        self.name.as_ref()
    }

    pub(super) fn stream(&self, purpose: Purpose, index: usize) -> Stream {
        let seed = match self.origin {
            Origin::Seed(seed) => seed.into(),
            // Above 32 bits, where no typed seed can reach it.
            Origin::Daily(daily) => 1 << 32 | u64::from(daily.date().number()),
        };
        Stream::of(seed, purpose, index)
    }
}
