//! Everything that is saved in localStorage. Each value has its own key and there is no index, so
//! two tabs can't overwrite each other's lists.
//!
//! `docs/formats.md` lists the keys and their values.

mod backend;
mod backup;
mod codec;
mod games;
mod kinds;
mod legacy;
mod players;
mod preferences;
mod repair;
pub mod results;
mod store;

pub use backend::{Backend, local_storage};
pub use backup::{BackupError, Entries, LARGEST_BACKUP_BYTES, Restore, Restored, Room};
pub use backup::{export, read_backup, write_backup};
pub use codec::checksum;
pub use games::{Listing, SaveOutcome, SavedGame, Slot};
pub use kinds::Kind;
pub use legacy::has_legacy_values;
pub use players::finish_changes;
pub use players::{Player, Roster};
pub use preferences::{Pace, Preferences, Theme};
pub use repair::repair;
pub use store::{StorageFull, StorageProblems, Store};
