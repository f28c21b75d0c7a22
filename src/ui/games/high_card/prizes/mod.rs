//! Prizes: High Card with coins and traps. It has a slot of its own, and reuses High Card's table.

mod coins;
mod ending;
mod opponents;
mod record;
mod setup;
pub(super) mod speech;

pub(super) use coins::{on_table, row};
pub(super) use ending::{next_table, prizes_taken, record_at_last_table};
pub(super) use opponents::{face_number, opponents};
pub use record::table_record;
pub use setup::{PrizesSetup, quick_start};

use crate::engine::high_card::PrizeTable;
use crate::storage::Slot;
use crate::ui::play::SlotInfo;

pub const SLOT: Slot = Slot("prizes");
pub static INFO: SlotInfo = SlotInfo {
    slot: SLOT,
    title: "Prizes",
    short_title: "Prizes",
    deal_params: &["seed", "table"],
    asks_to_replace: true,
};

/// "Pip, Dot and Max".
pub fn names(table: PrizeTable) -> String {
    let [first, second, third] = table.names();
    format!("{first}, {second} and {third}")
}
