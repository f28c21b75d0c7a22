//! Everything on a device, as the entries of a backup.

mod file;
mod restore;

pub use file::{LARGEST_BACKUP_BYTES, read_backup, write_backup};
pub use restore::{Restore, Restored, Room};

use super::codec::Unreadable;
use super::kinds::{DAMAGED, PREFIX};
use super::{Kind, Store};
use std::fmt;

/// Pairs of a storage key and its value.
pub type Entries = Vec<(String, String)>;

/// Why a backup was refused. Nothing has been changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is over the size limit.
    TooLarge,
    /// It has nothing in it.
    Empty,
    /// It is not JSON, or is truncated.
    NotJson,
    /// It is JSON, but not a Parlour backup.
    NotABackup,
    /// It, or a value in it, is in a later format.
    NewerVersion,
    /// Entries have been added, removed or changed.
    Altered,
    /// The value under this key is damaged or breaks the rules.
    BadEntry(String),
    /// The device has no room for it.
    NoRoom,
}

impl fmt::Display for BackupError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::TooLarge => "The file is larger than the limit of 20 MB.",
            Self::Empty => "The file is empty.",
            Self::NotJson => {
                "The file is not valid JSON: it is cut off, edited by hand, or another kind of file."
            }
            Self::NotABackup => "The file is not a Parlour backup.",
            Self::NewerVersion => "The file holds data from a newer version of Parlour.",
            Self::Altered => "The file has been altered: its checksum does not match.",
            Self::NoRoom => "There is not enough room in this browser’s storage.",
            Self::BadEntry(key) => {
                let key: String = key.chars().take(60).collect();
                return write!(f, "The entry “{key}” has been altered or breaks the rules.");
            }
        })
    }
}

/// The entries for a backup of `store`, including those that did not fit in storage.
///
/// A damaged value goes under a `damaged` key, so that it is kept but can't spoil a restore.
pub fn export(store: &Store) -> Entries {
    store.retire_guest_id();
    let entry = |key: String| {
        let value = store.value(&key)?;
        let Some((kind, name)) = Kind::of_key(&key) else {
            return Some((key, value));
        };
        match kind.check(&key, &value) {
            _ if !kind.is_backed_up() => None,
            Err(Unreadable::Damaged) => Some((key.replacen(PREFIX, DAMAGED, 1), value)),
            Ok(()) if kind == Kind::CurrentGame && !store.is_open(&store.body(kind, name)?) => None,
            _ => Some((key, value)),
        }
    };
    store.keys().into_iter().filter_map(entry).collect()
}
