use super::{EntryError, Field};
use std::{fmt, str::FromStr};

const FIRST_YEAR: u32 = 1970;
const LAST_YEAR: u32 = 9999;

/// A calendar day from 1970 to 9999, written `2026-12-25`.
///
/// It has no time or time zone, so daylight saving can't skip or repeat a date.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Date(u32);

impl Date {
    /// 1 January 1970.
    pub const FIRST: Self = Self::packed(FIRST_YEAR, 1, 1);

    const fn packed(year: u32, month: u32, day: u32) -> Self {
        Self(year * 10_000 + month * 100 + day)
    }

    /// Returns the date with this `year`, `month` (1 to 12) and `day`, or `None` if there is no
    /// such day from 1970 to 9999.
    pub fn new(year: u32, month: u32, day: u32) -> Option<Self> {
        let exists = (FIRST_YEAR..=LAST_YEAR).contains(&year)
            && (1..=12).contains(&month)
            && (1..=days_in(year, month)).contains(&day);
        exists.then(|| Self::packed(year, month, day))
    }

    /// Parses `text` as a date no later than `today`.
    ///
    /// # Errors
    /// [`EntryError`] if it is not a date or is in the future.
    pub fn up_to(text: &str, today: Self) -> Result<Self, EntryError> {
        match text.parse()? {
            date if date > today => Err(EntryError::TooLarge(Field::Date)),
            date => Ok(date),
        }
    }

    /// The year, month and day.
    pub fn parts(self) -> (u32, u32, u32) {
        (self.0 / 10_000, self.0 / 100 % 100, self.0 % 100)
    }

    /// The day before, or `None` before 1970.
    pub fn previous(self) -> Option<Self> {
        match self.parts() {
            (year, 1, 1) => Self::new(year - 1, 12, 31),
            (year, month, 1) => Self::new(year, month - 1, days_in(year, month - 1)),
            (year, month, day) => Self::new(year, month, day - 1),
        }
    }

    /// The day after, or `None` after 9999.
    pub(crate) fn next(self) -> Option<Self> {
        let (year, month, day) = self.parts();
        Self::new(year, month, day + 1).or(Self::new(year, month + 1, 1)).or(Self::new(
            year + 1,
            1,
            1,
        ))
    }

    /// Returns the UTC date at `moment`, which is in milliseconds since 1970.
    pub(crate) fn in_utc(moment: u64) -> Self {
        const DAY_MS: u64 = 86_400_000;
        let mut days = moment / DAY_MS;
        for year in FIRST_YEAR..=LAST_YEAR {
            for month in 1..=12 {
                match days.checked_sub(days_in(year, month).into()) {
                    Some(rest) => days = rest,
                    None => return Self::packed(year, month, days as u32 + 1),
                }
            }
        }
        Self::packed(LAST_YEAR, 12, 31)
    }

    /// The number of days since the Monday before 1970, which was 29 December.
    pub(crate) fn days_since_first_monday(self) -> u32 {
        let (year, month, day) = self.parts();
        let years: u32 = (FIRST_YEAR..year).map(|earlier| 337 + days_in(earlier, 2)).sum();
        let months: u32 = (1..month).map(|earlier| days_in(year, earlier)).sum();
        years + months + day + 2
    }

    /// The date as the number 20261225.
    pub(crate) fn number(self) -> u32 {
        self.0
    }
}

fn days_in(year: u32, month: u32) -> u32 {
    let leap = year.is_multiple_of(4) && (!year.is_multiple_of(100) || year.is_multiple_of(400));
    match month {
        2 => 28 + u32::from(leap),
        4 | 6 | 9 | 11 => 30,
        _ => 31,
    }
}

impl fmt::Display for Date {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (year, month, day) = self.parts();
        write!(f, "{year}-{month:02}-{day:02}")
    }
}

impl FromStr for Date {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        let text = super::entry::normalise_number(text, Field::Date)?;
        let mut parts = text.splitn(3, '-');
        let mut next = || super::entry::whole_number(parts.next()?, Field::Date, 1, LAST_YEAR).ok();
        let date = (|| Self::new(next()?, next()?, next()?))();
        date.ok_or(EntryError::NotOneOf(Field::Date))
    }
}
