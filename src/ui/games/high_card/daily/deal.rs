//! Telling a daily deal, and naming it.

use crate::browser::clock;
use crate::engine::high_card::{Daily, Origin, Settings};
use crate::engine::{Date, Setup};
use crate::storage::Slot;

pub const SLOT: Slot = Slot("daily");

/// The daily deal that a game of this `setup` is, if it is one.
pub fn daily_of(setup: &Setup) -> Option<Daily> {
    match setup.get::<Settings>()?.origin() {
        Origin::Daily(daily) => Some(daily),
        Origin::Seed(_) => None,
    }
}

pub fn title_of(date: Date, today: Date) -> String {
    match date == today {
        true => "Today’s deal".to_owned(),
        false => format!("The deal of {}", clock::day_name(date)),
    }
}
