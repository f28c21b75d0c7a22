use super::Players;
use crate::engine::{Date, Verdict};
use std::ops::RangeInclusive;

const HOUR_MS: u64 = 3_600_000;

/// The deal of one date, and the hands that a sharp player takes from your seat.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Daily {
    date: Date,
    par: u32,
}

impl Daily {
    pub(crate) fn new(date: Date, par: u32) -> Option<Self> {
        (par <= Self::players().hands() as u32).then_some(Self { date, par })
    }

    /// The deal of `date` while its par is still to be found.
    pub(super) fn unplayed(date: Date) -> Self {
        Self { date, par: 0 }
    }

    /// The dates whose deals are open at `now`, in milliseconds since 1970: those that are today
    /// somewhere on Earth, from UTC−12 to UTC+14.
    pub(crate) fn open_at(now: u64) -> RangeInclusive<Date> {
        Date::in_utc(now.saturating_sub(12 * HOUR_MS))..=Date::in_utc(now + 14 * HOUR_MS)
    }

    pub(super) fn players() -> Players {
        Players::default()
    }

    /// How a game that took `score` hands ended: meeting par is a win.
    pub(crate) fn verdict(self, score: u64) -> Verdict {
        if score >= self.par.into() { Verdict::Won } else { Verdict::Lost }
    }

    /// The date.
    pub fn date(self) -> Date {
        self.date
    }

    /// The score to beat.
    pub fn par(self) -> u32 {
        self.par
    }
}
