//! The names of the daily deal's slot and page.

use crate::browser::clock;
use crate::engine::Date;
use crate::storage::Slot;

pub const SLOT: Slot = Slot("daily");

pub fn title_of(date: Date, today: Date) -> String {
    match date == today {
        true => "Today’s deal".to_owned(),
        false => format!("The deal of {}", clock::day_name(date)),
    }
}
