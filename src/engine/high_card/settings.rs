use super::{Daily, Level, Name, Players, REVISION, Rounds};
use crate::engine::random::Purpose;
use crate::engine::{EntryError, Field, Stream, entry};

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
            ..Self::new(
                0,
                Daily::players(),
                Rounds::ONE,
                Mode::Tactics(Level::Sharp),
            )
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
