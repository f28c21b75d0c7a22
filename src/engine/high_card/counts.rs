//! The validated numbers of players and of rounds.

use super::card::DECK_SIZE;
use crate::engine::{EntryError, Field, entry};
use std::{fmt, str::FromStr};

/// Declares a count that can only hold a number in its range.
macro_rules! count {
    ($(#[$doc:meta])* $name:ident: $least:literal to $most:expr, default $default:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub struct $name(usize);

        impl $name {
            /// Returns the validated `count`, or `None` if it is out of range.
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
                let count = entry::whole_number(text, Field::$name, $least, $most as u32)?;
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
    /// The number of players: 2 to 52, and 4 by default.
    Players: 2 to DECK_SIZE, default 4
}
count! {
    /// How many rounds are played: 1 to 1000, and 3 by default.
    Rounds: 1 to 1000, default 3
}

impl Players {
    /// The number of cards dealt to each player, which is also the number of hands in a round.
    pub fn hands(self) -> usize {
        DECK_SIZE / self.0
    }
}

impl Rounds {
    pub(crate) const ONE: Self = Self(1);
}
