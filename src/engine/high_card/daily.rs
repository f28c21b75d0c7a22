use super::Players;
use crate::engine::{Date, Verdict};

/// The daily deal for one date, with its par: the number of hands that the strongest computer
/// player wins from your seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    date: Date,
    par: u32,
}

impl Daily {
    pub(crate) fn new(date: Date, par: u32) -> Option<Self> {
        (par <= Self::players().hands() as u32).then_some(Self { date, par })
    }

    /// A placeholder for the deal of `date`, used while its par is being computed.
    pub(super) fn unplayed(date: Date) -> Self {
        Self { date, par: 0 }
    }

    pub(super) fn players() -> Players {
        Players::default()
    }

    /// Returns the result of a game in which you won `score` hands. Matching par is a win.
    pub(crate) fn verdict(self, score: i64) -> Verdict {
        if score >= self.par.into() { Verdict::Won } else { Verdict::Lost }
    }

    /// The date.
    pub fn date(self) -> Date {
        self.date
    }

    /// The number of hands that you need to win.
    pub fn par(self) -> u32 {
        self.par
    }
}
