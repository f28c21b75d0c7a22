use crate::engine::{EntryError, Field};
use std::{fmt, str::FromStr};

pub(super) const DECK_SIZE: usize = 52;
const RANKS: &[u8; 13] = b"23456789TJQKA";
const SUITS: &[u8; 4] = b"cdhs";

/// A suit, in rising order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Suit {
    /// The lowest.
    Clubs,
    /// Beats clubs.
    Diamonds,
    /// Beats diamonds.
    Hearts,
    /// The highest.
    Spades,
}

/// A playing card, written `As`, `Th` or `4c`. The greater card wins: by rank, then by suit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Card(u8);

impl Card {
    /// Returns the card that beats exactly `strength` other cards.
    pub(crate) fn of_strength(strength: usize) -> Self {
        Self((strength % DECK_SIZE) as u8)
    }

    /// The number of cards that this one beats, from 0 to 51.
    pub(crate) fn strength(self) -> usize {
        self.0.into()
    }

    /// From 2 to 10, then 11 for a jack, 12 a queen, 13 a king and 14 an ace.
    pub fn rank(self) -> u8 {
        self.0 / 4 + 2
    }

    /// The suit.
    pub fn suit(self) -> Suit {
        [Suit::Clubs, Suit::Diamonds, Suit::Hearts, Suit::Spades][self.strength() % 4]
    }

    /// Appends the two characters of its name to `out`.
    pub(super) fn write(self, out: &mut String) {
        out.push(RANKS[self.strength() / 4].into());
        out.push(SUITS[self.strength() % 4].into());
    }
}

impl fmt::Display for Card {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut name = String::new();
        self.write(&mut name);
        f.write_str(&name)
    }
}

impl FromStr for Card {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let index = |among: &[u8], symbol| among.iter().position(|known| known == symbol);
        if let [rank, suit] = text.trim().as_bytes()
            && let (Some(rank), Some(suit)) = (index(RANKS, rank), index(SUITS, suit))
        {
            return Ok(Self::of_strength(rank * 4 + suit));
        }
        Err(EntryError::NotOneOf(Field::Card))
    }
}
