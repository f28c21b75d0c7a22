//! Checking a backup before any of it is written.

use super::branches::GAME;
use super::kind::PREFIX;
use super::kinds::{KINDS, kind_of};
use super::merge::merge;
use super::seal::Unreadable;
use super::{BackupError, Entries, Listing, Restored, Room, SavedGame, Store};

/// The work of one slice, in moves replayed, and what an entry costs besides.
const SLICE_WORK: usize = 60_000;
const ENTRY_WORK: usize = 200;

/// A restore under way. It checks every entry, a slice at a time, before it writes any.
#[derive(Debug)]
pub struct Restore {
    entries: Entries,
    /// When the game of each entry checked so far was last played; 0 if it is no game.
    played: Vec<u64>,
}

impl Restore {
    /// Starts on the `entries` of a backup.
    pub fn new(entries: Entries) -> Self {
        let played = Vec::new();
        Self { entries, played }
    }

    /// The share of entries checked, from 0 to 100.
    pub fn percent(&self) -> usize {
        self.played.len() * 100 / self.entries.len().max(1)
    }

    /// Does one slice of work. After the last it merges into `store`, and returns what it did.
    ///
    /// # Errors
    /// If an entry is bad, or the backup needs more `room` than there is. `store` is then as it
    /// was, and the restore may be asked again.
    pub fn work(&mut self, store: &Store, room: Room) -> Option<Result<Restored, BackupError>> {
        let mut work = 0;
        while let Some((key, value)) = self.entries.get(self.played.len()) {
            let game = match check(key, value) {
                Err(Unreadable::Damaged) => return Some(Err(BackupError::BadEntry(key.clone()))),
                // What is newer is carried along unread, as it is on a device.
                checked => checked.unwrap_or_default(),
            };
            work += ENTRY_WORK + game.as_ref().map_or(0, |game| game.record.steps());
            self.played.push(game.map_or(0, |game| game.played));
            if work > SLICE_WORK {
                return None;
            }
        }
        let entries = self.entries.iter().zip(&self.played).collect();
        let in_order = crate::order::sorted(entries, |&((key, _), played)| {
            let place = KINDS.iter().position(|kind| kind.name(key).is_some());
            (place.unwrap_or(0) as u64, !played)
        });
        Some(merge(store, &mut in_order.into_iter().map(|it| it.0), room))
    }
}

/// Checks an entry, and gives the game that it holds, if any.
fn check(key: &str, value: &str) -> Result<Option<SavedGame>, Unreadable> {
    match kind_of(key) {
        _ if GAME.name(key).is_some() => {
            SavedGame::replay(Listing::decode("", &GAME.open(key, value)?)?).map(Some)
        }
        Some(kind) => kind.fault(key, value).map_or(Ok(None), Err),
        None if key.starts_with(PREFIX) => Ok(None),
        None => Err(Unreadable::Damaged),
    }
}
