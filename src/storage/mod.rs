//! Everything that is saved in localStorage. Each value has its own key and there is no index, so
//! two tabs can't overwrite each other's lists. `docs/formats.md` lists the keys and their values.
//!
//! `docs/architecture.md` gives the order in which the modules import each other. A new kind of value
//! is a type that implements `Stored`, and a line in `kinds.rs`.

mod backend;
mod codec;

mod raw;
mod store;

mod games;
mod players;
mod preferences;
pub mod results;

mod deletion;
mod kinds;
mod legacy;
mod repair;

mod backup;
mod people;

pub use backend::{Backend, local_storage};
pub use backup::{BackupError, Entries, LARGEST_BACKUP_BYTES, Restore, Restored, Room};
pub use backup::{export, read_backup, write_backup};
pub use codec::checksum;
pub use games::{CurrentGame, Listing, SavedGame, Seat, Slot};
pub use legacy::has_legacy_values;
pub use players::{Details, Player, Roster};
pub use preferences::{Choices, Pace, Preferences, Theme};
pub use raw::{StorageFull, StorageProblems};
pub use repair::{repair, tidy};
pub use store::{Kind, Store, Stored};
