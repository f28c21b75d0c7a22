//! The four tables of opponents in Prizes.

use super::Style;
use crate::engine::puzzle::Opponent;
use crate::engine::{EntryError, Field, entry};
use std::{fmt, str::FromStr};

/// Each table's opponents, with how they play.
const OPPONENTS: [[(&str, Style); 3]; 4] = [
    [
        ("Pip", Style::Habit(Opponent::Pip)),
        ("Dot", Style::Habit(Opponent::Dot)),
        ("Max", Style::Habit(Opponent::Max)),
    ],
    [
        ("Mabel", Style::Habit(Opponent::Mabel)),
        ("Hugo", Style::KeepsLowCards),
        ("Vera", Style::KeepsLowCards),
    ],
    [("Ida", Style::Matches), ("Felix", Style::KeepsLowCards), ("Nell", Style::Searches)],
    [("Rex", Style::Searches), ("Iris", Style::Searches), ("Zeno", Style::Searches)],
];

/// One of the four tables of opponents in Prizes. Each is harder than the one before.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct PrizeTable(u8);

impl PrizeTable {
    /// Every table, from the easiest.
    pub const ALL: [Self; 4] = [Self(0), Self(1), Self(2), Self(3)];

    /// Its number, from 1 to 4.
    pub fn number(self) -> usize {
        usize::from(self.0) + 1
    }

    /// The next harder table, if there is one.
    pub fn next(self) -> Option<Self> {
        Self::ALL.get(self.number()).copied()
    }

    /// The names of its three opponents. Friends take the places of the last ones.
    pub fn names(self) -> [&'static str; 3] {
        self.opponents().map(|opponent| opponent.0)
    }

    pub(crate) fn opponents(self) -> [(&'static str, Style); 3] {
        OPPONENTS[usize::from(self.0)]
    }
}

impl FromStr for PrizeTable {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        entry::whole_number(text, Field::Table, 1, 4).map(|number| Self(number as u8 - 1))
    }
}

impl fmt::Display for PrizeTable {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.number().fmt(f)
    }
}
