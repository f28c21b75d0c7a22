//! Twists: one extra rule for a puzzle. All that each changes in the play is in [`Rule`].

use super::cards::Cards;
use super::deal::SEATS;
use crate::engine::{Date, EntryError, Field, entry};
use std::{fmt, str::FromStr};

/// A kind of extra rule. Its text form is its name in lower case.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Twist {
    /// Before the first hand, you swap a card with a named opponent.
    Swap,
    /// Only a named opponent's coins count.
    Help,
    /// The middle card of the three takes the prize, and leads.
    Middle,
    /// All three players must finish with the same coins.
    Level,
    /// After a named hand, everyone passes their cards to the next seat.
    Pass,
}

const WORDS: [&str; 5] = ["swap", "help", "middle", "level", "pass"];

impl Twist {
    /// Every twist, in the order of the week.
    pub const ALL: [Self; 5] = [Self::Swap, Self::Help, Self::Middle, Self::Level, Self::Pass];

    /// The twist of the daily puzzle of `date`. Mondays, Thursdays and days before 4 January 2027 have none.
    pub fn of_date(date: Date) -> Option<Self> {
        let [swap, help, middle, level, pass] = Self::ALL.map(Some);
        let week = [None, swap, help, None, middle, level, pass];
        week[(daily_number(date)? as usize - 1) % 7]
    }
}

/// The number of the daily puzzle of `date`, counting from the Monday of the first week with twists.
pub fn daily_number(date: Date) -> Option<u32> {
    let first = Date::new(2027, 1, 4)?;
    Some(date.days_since_first_monday().checked_sub(first.days_since_first_monday())? + 1)
}

impl FromStr for Twist {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        entry::choice(text, Field::Twist, &WORDS).map(|index| Self::ALL[index])
    }
}

impl fmt::Display for Twist {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(WORDS[*self as usize])
    }
}

/// The rule of one puzzle: its twist, with the seat or the hand that this names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// No twist.
    Plain,
    /// You swap with this seat.
    Swap(usize),
    /// You help this seat.
    Help(usize),
    /// See [`Twist::Middle`].
    Middle,
    /// See [`Twist::Level`].
    Level,
    /// Cards pass after this many hands.
    Pass(usize),
}

impl Rule {
    /// The rule of `twist` that names `seat`, or passes after `hands`.
    pub(super) fn of(twist: Twist, seat: usize, hands: usize) -> Self {
        [Self::Swap(seat), Self::Help(seat), Self::Middle, Self::Level, Self::Pass(hands)]
            [twist as usize]
    }

    /// Its twist, and the seat or hand that it names, or else 0.
    pub(super) fn parts(self) -> Option<(Twist, usize)> {
        match self {
            Self::Plain => None,
            Self::Swap(seat) => Some((Twist::Swap, seat)),
            Self::Help(seat) => Some((Twist::Help, seat)),
            Self::Middle => Some((Twist::Middle, 0)),
            Self::Level => Some((Twist::Level, 0)),
            Self::Pass(hands) => Some((Twist::Pass, hands)),
        }
    }

    /// Reads a twist's first letter and what it names, such as `p3`, for a deal of this many `hands`.
    pub(super) fn parse(text: &str, hands: usize) -> Option<Self> {
        Some(match *text.as_bytes() {
            [b's', seat @ (b'1' | b'2')] => Self::Swap(usize::from(seat - b'0')),
            [b'h', seat @ (b'1' | b'2')] => Self::Help(usize::from(seat - b'0')),
            [b'm'] => Self::Middle,
            [b'l'] => Self::Level,
            [b'p', hand @ b'1'..=b'9'] if usize::from(hand - b'0') < hands => {
                Self::Pass(usize::from(hand - b'0'))
            }
            _ => return None,
        })
    }

    /// The seat that takes a hand of these `cards`, of which the seat `highest` played the highest.
    #[inline(always)]
    pub(super) fn taker(self, cards: &[u8; SEATS], highest: usize) -> usize {
        match self {
            Self::Middle => {
                let (one, other) = ((highest + 1) % SEATS, (highest + 2) % SEATS);
                if cards[one] > cards[other] { one } else { other }
            }
            _ => highest,
        }
    }

    /// Who holds which of `cards` once this many hands have been `played`.
    #[inline(always)]
    pub(super) fn passed(self, cards: [Cards; SEATS], played: usize) -> [Cards; SEATS] {
        match self {
            Self::Pass(hands) if hands == played => [cards[2], cards[0], cards[1]],
            _ => cards,
        }
    }

    /// The seat whose coins count.
    pub fn scorer(self) -> usize {
        if let Self::Help(seat) = self { seat } else { 0 }
    }

    /// What the goal is measured in, given each seat's `coins`. More is better.
    pub(super) fn score(self, coins: [i32; SEATS]) -> i32 {
        let [one, two, three] = coins;
        match self {
            Self::Level => one.min(two).min(three) - one.max(two).max(three),
            _ => coins[self.scorer()],
        }
    }
}
