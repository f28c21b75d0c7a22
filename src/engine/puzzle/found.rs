//! Puzzles that the generator has already found, so that they open at once. `./dev puzzles` writes them.

use super::course::twist_chapter;
use super::{Deal, Origin, Twist};
use crate::engine::Date;
use std::iter::successors;

/// The deal of each of [`found_origins`], on a line of its own.
const DEALS: &str = include_str!("found.txt");
/// From 7 December 2026, four weeks before the first twist, to 9 January 2028.
const DAYS: usize = 57 * 7;

/// The twists' chapters, and then the dailies.
pub fn found_origins() -> impl Iterator<Item = Origin> {
    let days = successors(Date::new(2026, 12, 7), |date| date.next()).take(DAYS);
    Twist::ALL.into_iter().flat_map(twist_chapter).chain(days.map(Origin::Date))
}

/// What the generator finds for `origin`, if that is one of [`found_origins`].
pub fn found_deal(origin: Origin) -> Option<Deal> {
    found_origins().zip(DEALS.lines()).find(|found| found.0 == origin)?.1.parse().ok()
}
