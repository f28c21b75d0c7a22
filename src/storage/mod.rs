//! What is kept in localStorage: a key for each thing, and no index for two tabs to overwrite.
//!
//! `docs/formats.md` lists the keys and their values.

mod backend;
mod backup;
mod backup_file;
mod branches;
mod games;
pub mod high_card;
mod kind;
mod kinds;
mod merge;
mod owned;
mod people;
mod preferences;
mod released;
mod removal;
mod restore;
mod reviews;
mod rivals;
mod saved_game;
mod seal;
mod store;
mod tables;

pub use backend::{Backend, local_storage};
pub use backup::{BackupError, Entries};
pub use backup_file::{LARGEST_BACKUP_BYTES, read_backup, write_backup};
pub use merge::{Restored, Room};
pub use people::Player;
pub use preferences::{Pace, Preferences, Theme};
pub use restore::Restore;
pub use rivals::Rival;
pub use saved_game::{Listing, SavedGame, Slot};
pub use seal::checksum;
pub use store::{Store, Trouble};
pub use tables::Saved;
