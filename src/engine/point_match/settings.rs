use crate::engine::{EntryError, Field, Money, entry};
use std::str::FromStr;

/// The money that you have at the start of a sitting.
pub const OPENING_MONEY: Money = Money::new(50);
/// The amount that you must reach to win the Challenge.
pub const GOAL: Money = Money::new(1000);
/// The number of games that the Challenge allows.
pub const CHALLENGE_GAMES: usize = 8;
/// The most games in a classic sitting, which bounds the work of replaying one.
pub const MOST_GAMES: usize = 100_000;

/// The kind of sitting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Mode {
    /// Play as long as you like.
    #[default]
    Classic,
    /// Reach [`GOAL`] within [`CHALLENGE_GAMES`].
    Challenge,
}

impl Mode {
    const ALL: [Self; 2] = [Self::Classic, Self::Challenge];
    const WORDS: [&str; 2] = ["classic", "challenge"];

    /// The mode's name in lower case, as `FromStr` parses it.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

impl FromStr for Mode {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        entry::choice(text, Field::PointMatchMode, &Self::WORDS).map(|index| Self::ALL[index])
    }
}

/// What is fixed for a whole sitting.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    seed: u32,
    mode: Mode,
}

impl Settings {
    /// A sitting of this `mode` whose dice come from `seed`.
    pub fn new(seed: u32, mode: Mode) -> Self {
        Self { seed, mode }
    }

    /// The seed.
    pub fn seed(&self) -> u32 {
        self.seed
    }

    /// The mode.
    pub fn mode(&self) -> Mode {
        self.mode
    }
}
