//! What is kept in localStorage: a key for each thing, and no index for two tabs to overwrite.
//!
//! `docs/formats.md` lists the keys and their values.

mod backend;
mod backup;
mod backup_file;
mod daily;
mod games;
mod merge;
mod people;
mod preferences;
mod saved_game;
mod scoreboard;
mod seal;
mod store;
mod temp;

pub use backend::{Backend, local_storage};
pub use backup::{BackupError, Entries, Restore, Restored};
pub use backup_file::{LARGEST_BACKUP_BYTES, decode_text, read_backup, write_backup};
pub use daily::DailyResult;
pub use games::Saved;
pub use preferences::{Pace, Preferences, Theme};
pub use saved_game::{Listing, SavedGame, Slot, Summary};
pub use scoreboard::{Board, ScoreRow, read_scoreboard, write_score};
pub use seal::checksum;
pub use store::{Store, Trouble};
pub use temp::{read_temp, write_temp};
