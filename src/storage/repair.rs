//! Bringing a store up to date when the site starts, and before any change to its players.

use super::{StorageFull, Store, legacy, players};

/// Converts the values in earlier formats, and finishes any change to players that was interrupted.
///
/// It can be stopped at any write, and run any number of times.
///
/// # Errors
/// If anything is still unsaved. The store then shows the converted values from memory.
pub fn repair(store: &Store) -> Result<(), StorageFull> {
    let all_saved = || if store.problems().full { Err(StorageFull) } else { Ok(()) };
    store.refresh();
    all_saved()?;
    legacy::upgrade_device(store);
    all_saved()?;
    players::finish_changes(store)
}
