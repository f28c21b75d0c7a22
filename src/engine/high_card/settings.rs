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
    friends: Vec<Name>,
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
            friends: Vec::new(),
        }
    }

    /// A guest's game of the `daily` deal: one round against three sharp players.
    pub fn daily(daily: Daily) -> Self {
        Self {
            origin: Origin::Daily(daily),
            ..Self::new(0, Daily::players(), Rounds::ONE, Mode::Tactics(Level::Sharp))
        }
    }

    /// The same game with `name` on your seat, or as a guest.
    #[must_use]
    pub fn named(self, name: Option<Name>) -> Self {
        Self { name, ..self }
    }

    /// The same game with just these `friends` in seats that computers would have had.
    ///
    /// Your seat and the deals stay those of the seed. With any friend there are no hints.
    ///
    /// # Errors
    /// If you and they are more than the players, or if a daily deal is given any.
    pub fn with_friends(self, friends: Vec<Name>) -> Result<Self, EntryError> {
        if matches!(self.origin, Origin::Daily(_)) && !friends.is_empty() {
            Err(EntryError::FriendsAtDailyDeal)
        } else if friends.len() >= self.players.get() {
            Err(EntryError::MorePeopleThanSeats)
        } else {
            Ok(Self { friends, ..self })
        }
    }

    /// The same table and company on another `seed`, against the present computer players.
    pub(super) fn on_seed(&self, seed: u32) -> Self {
        Self {
            name: self.name.clone(),
            friends: self.friends.clone(),
            ..Self::new(seed, self.players, self.rounds, self.mode)
        }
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

    /// The other people at the table, in the order given.
    pub fn friends(&self) -> &[Name] {
        &self.friends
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
