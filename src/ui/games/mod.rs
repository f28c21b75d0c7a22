//! The games. Each has a folder, and a line in [`ALL`].

mod caesar;
pub(super) mod high_card;
mod point_match;

use super::play::GameUi;
use crate::storage::Slot;

/// Every table, in the order of the history's filters.
pub static ALL: &[&dyn GameUi] =
    &[&caesar::CaesarUi, &point_match::PointMatchUi, &high_card::HighCardUi, &high_card::DailyUi];

/// The game that is played at `slot`.
///
/// # Panics
/// If the engine has a table that is missing from [`ALL`], which a test rules out.
pub fn at(slot: Slot) -> &'static dyn GameUi {
    let game = ALL.iter().find(|game| game.slot() == slot);
    *game.expect("every table is listed")
}
