//! Days and the streak. Every screen shows what [`Days::new`] decides.
//!
//! A day is *kept* by solving its puzzle, or finishing the first try at its deal, while it is open.

use super::Date;
use crate::sort::sort_by_key;
use std::ops::RangeInclusive;

const HOUR_MS: u64 = 3_600_000;

/// A moment, and the date on the player's own calendar then.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Now {
    /// Milliseconds since 1970.
    pub moment: u64,
    /// The local date.
    pub today: Date,
}

impl Now {
    /// The days that can be kept: each that is today somewhere, from UTC−12 to UTC+14, and the
    /// player's own yesterday.
    pub fn open_days(self) -> RangeInclusive<Date> {
        let earliest = Date::in_utc(self.moment.saturating_sub(12 * HOUR_MS));
        let latest = Date::in_utc(self.moment + 14 * HOUR_MS);
        earliest.min(self.today.previous().unwrap_or(self.today))..=latest.max(self.today)
    }
}

/// What a player has made of a day.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum DayState {
    /// It counts for the streak.
    Kept,
    /// It can still be kept.
    Open,
    /// It was only played after it had closed.
    Practised,
    /// It closed unplayed.
    Missed,
    /// It has not begun anywhere.
    ToCome,
}

/// One player's days, at one moment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Days {
    /// In order.
    kept: Vec<Date>,
    practised: Vec<Date>,
    open: RangeInclusive<Date>,
    /// The longest run of kept days that can still be joined to today.
    pub streak: usize,
    /// The longest run of kept days.
    pub best_streak: usize,
    /// An earlier day that has to be kept for a run to go on. It is the one thing to offer before
    /// today's puzzle.
    pub catch_up: Option<Date>,
}

impl Days {
    /// The days of a player who has `kept` some, and `practised` others, as of `now`. Either list may
    /// be in any order and repeat a day.
    pub fn new(mut kept: Vec<Date>, practised: Vec<Date>, now: Now) -> Self {
        sort_by_key(&mut kept, Clone::clone);
        kept.dedup();
        let open = now.open_days();
        let runs = || kept.chunk_by(|day, next| day.next() == Some(*next));
        // The days after a run are all kept or open if the first of them is open.
        let next_day = |run: &[Date]| run[run.len() - 1].next();
        let live = || runs().filter(|run| next_day(run).is_none_or(|day| day >= *open.start()));
        Self {
            streak: live().map(<[_]>::len).max().unwrap_or(0),
            best_streak: runs().map(<[_]>::len).max().unwrap_or(0),
            catch_up: live().filter_map(next_day).find(|&day| day < now.today),
            practised,
            kept,
            open,
        }
    }

    /// The state of `date`.
    pub fn state(&self, date: Date) -> DayState {
        match date {
            _ if self.kept.binary_search(&date).is_ok() => DayState::Kept,
            _ if self.open.contains(&date) => DayState::Open,
            _ if date > *self.open.end() => DayState::ToCome,
            _ if self.practised.contains(&date) => DayState::Practised,
            _ => DayState::Missed,
        }
    }
}
