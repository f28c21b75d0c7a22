//! Everything on a device, as the entries of a backup.

mod file;
mod restore;

pub use file::{BackupError, Entries, LARGEST_BACKUP_BYTES, read_backup, write_backup};
pub use restore::{Restore, Restored, Room};

use super::codec::Unreadable;
use super::games::CurrentGame;
use super::kinds::kind_of;
use super::raw::{PREFIX, damaged_key};
use super::store::{Scope, Store, Stored};

/// The entries for a backup of `store`, including those that did not fit in storage.
///
/// A damaged value goes under a `damaged` key, so that it is kept but can't spoil a restore.
pub fn export(store: &Store) -> Entries {
    let entry = |key: String| {
        let value = store.value(&key)?;
        let Some((kind, _)) = kind_of(&key) else {
            return Some((key, value));
        };
        match kind.body(&key, &value).and_then(|body| (kind.check)(body).map(|()| body)) {
            _ if kind.scope == Scope::Device => None,
            Err(Unreadable::Damaged) => Some((damaged_key(&key), value)),
            Ok(game) if kind == CurrentGame::KIND && !store.is_open(game) => None,
            _ => Some((key, value)),
        }
    };
    store.keys(PREFIX).into_iter().filter_map(entry).collect()
}
