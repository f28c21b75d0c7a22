use super::{Daily, Level, Name, Players, PrizeTable, REVISION, Rounds};
use crate::engine::random::Purpose;
use crate::engine::{EntryError, Field, Stream, entry};

/// How the cards get played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[non_exhaustive]
pub enum Mode {
    /// Everyone turns up their cards in the order dealt.
    Classic,
    /// Everyone chooses which card to play, and the computers play at this level.
    Tactics(Level),
    /// Four players choose their cards for one round, and each hand has a prize. The most coins wins.
    Prizes(PrizeTable),
}

impl Mode {
    const WORDS: [&str; 2] = ["classic", "tactics"];

    /// Parses `text` as a mode. `level` is used only if the mode is Tactics.
    ///
    /// # Errors
    /// [`EntryError`] if it is neither `classic` nor `tactics`.
    pub fn parse(text: &str, level: Level) -> Result<Self, EntryError> {
        let index = entry::choice(text, Field::HighCardMode, &Self::WORDS)?;
        Ok([Self::Classic, Self::Tactics(level)][index])
    }

    /// Its name in lower case. [`parse`](Self::parse) reads those of Classic and Tactics.
    pub fn word(self) -> &'static str {
        self.table().map_or(Self::WORDS[usize::from(self != Self::Classic)], |_| "prizes")
    }

    /// The computers' level, in Tactics.
    pub fn level(self) -> Option<Level> {
        if let Self::Tactics(level) = self { Some(level) } else { None }
    }

    /// The table of opponents, in Prizes.
    pub fn table(self) -> Option<PrizeTable> {
        if let Self::Prizes(table) = self { Some(table) } else { None }
    }
}

/// The source of a game's random seating and deals.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// A seed.
    Seed(u32),
    /// The date of a daily deal.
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
    /// Returns the settings of a guest's game with this `seed`, number of `players` and `rounds`,
    /// and `mode`. Prizes always has four players and one round.
    pub fn new(seed: u32, players: Players, rounds: Rounds, mode: Mode) -> Self {
        let (players, rounds) =
            mode.table().map_or((players, rounds), |_| (Players::default(), Rounds::ONE));
        Self {
            origin: Origin::Seed(seed),
            players,
            rounds,
            mode,
            revision: if mode == Mode::Classic { 0 } else { REVISION },
            name: None,
            friends: Vec::new(),
        }
    }

    /// Returns the settings of a guest's game of Prizes with this `seed`, at this `table`.
    pub fn prizes(seed: u32, table: PrizeTable) -> Self {
        Self::new(seed, Players::default(), Rounds::ONE, Mode::Prizes(table))
    }

    /// Returns the settings of a guest's game of the `daily` deal: one round against three sharp
    /// players.
    pub fn daily(daily: Daily) -> Self {
        Self {
            origin: Origin::Daily(daily),
            ..Self::new(0, Daily::players(), Rounds::ONE, Mode::Tactics(Level::Sharp))
        }
    }

    /// Returns the settings with your name set to `name`. `None` means a guest.
    #[must_use]
    pub fn named(self, name: Option<Name>) -> Self {
        Self { name, ..self }
    }

    /// Returns the settings with these `friends` in place of computer players. It replaces any
    /// earlier list of friends.
    ///
    /// Your seat and the deals do not change. Hints are not available in a game with friends.
    ///
    /// # Errors
    /// [`EntryError`] if there are more people than seats, or if friends are added to a daily deal.
    pub fn with_friends(self, friends: Vec<Name>) -> Result<Self, EntryError> {
        if matches!(self.origin, Origin::Daily(_)) && !friends.is_empty() {
            Err(EntryError::FriendsAtDailyDeal)
        } else if friends.len() >= self.players.get() {
            Err(EntryError::MorePeopleThanSeats)
        } else {
            Ok(Self { friends, ..self })
        }
    }

    /// Returns the settings with a new `seed` and the current revision of the computer players.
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

    /// The number of players.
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

    /// The [`REVISION`] of the computer players when the game began, or 0 in Classic.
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
            // Bit 32 is set so that no typed seed, which has 32 bits, can reproduce a daily deal.
            Origin::Daily(daily) => 1 << 32 | u64::from(daily.date().number()),
        };
        Stream::of(seed, purpose, index)
    }
}
