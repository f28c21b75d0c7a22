//! Checking a backup, and then adding it to a device.

use super::{BackupError, Entries};
use crate::sort::sort_by_key;
use crate::storage::codec::Unreadable;
use crate::storage::kinds::{Entry, Kind, PREFIX};
use crate::storage::legacy::{self, Owners};
use crate::storage::players::{self, Claim, Player, Status, join_people};
use crate::storage::results::rivals;
use crate::storage::{Listing, StorageFull, Store, repair};
use std::cmp::Reverse;

/// How much one call of [`Restore::work`] does, measured in replayed moves. Each entry also counts
/// as a fixed number of moves.
const SLICE_WORK: usize = 60_000;
const ENTRY_WORK: usize = 200;

/// A restore that fills the device leaves this many characters free, so that play can go on.
const SPARE_ROOM: usize = 20_000;
const SPARE_ROOM_NAME: &str = "spare-room";

/// What a restore does about a backup that does not all fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// It changes nothing.
    ForAll,
    /// It leaves out the oldest games.
    ForWhatFits,
}

/// What a restore did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// The kind of each value that was new here, or more complete.
    pub added: Vec<Kind>,
    /// The kind of each value that there was no room for.
    pub left_out: Vec<Kind>,
    /// The kind of each value for which the device kept its own instead.
    pub kept: Vec<Kind>,
    /// Whoever is playing now, if the restore chose them.
    pub now_playing: Option<Player>,
}

/// A restore in progress. It checks every entry before it writes any, a few at each call so that
/// the page stays responsive.
#[derive(Debug)]
pub struct Restore {
    unchecked: Entries,
    total: usize,
    legacy_owners: Owners,
    /// The checked entries in the current format. A game comes with the time it was last played.
    checked: Vec<(Entry, u64)>,
    /// The entries that this version can't read, which are copied unchanged.
    unknown: Entries,
}

impl Restore {
    /// Starts on the `entries` of a backup.
    pub fn new(entries: Entries) -> Self {
        let legacy_owners = Owners::of(&entries, legacy::Source::Backup);
        let checked = legacy_owners.players().map(|entry| (entry, 0)).collect();
        Self {
            total: entries.len(),
            unchecked: entries,
            legacy_owners,
            checked,
            unknown: Vec::new(),
        }
    }

    /// The share of entries checked, from 0 to 100.
    pub fn percent(&self) -> usize {
        100 - self.unchecked.len() * 100 / self.total.max(1)
    }

    /// Checks some more entries. After the last it merges them into `store`, and returns what it
    /// did.
    ///
    /// # Errors
    /// If an entry is invalid, or the backup needs more `room` than there is. `store` is then
    /// unchanged. After [`BackupError::NoRoom`] this may be called again.
    pub fn work(&mut self, store: &Store, room: Room) -> Option<Result<Restored, BackupError>> {
        let mut work = 0;
        while let Some((key, value)) = self.unchecked.pop() {
            match self.check(&key, &value) {
                Ok(moves) => work += ENTRY_WORK + moves,
                Err(Unreadable::Newer) => self.unknown.push((key, value)),
                Err(_) => return Some(Err(BackupError::BadEntry(key))),
            }
            if work > SLICE_WORK {
                return None;
            }
        }
        sort_by_key(&mut self.checked, |(entry, played)| (entry.kind, Reverse(*played)));
        Some(self.merge(store, room).or(Err(BackupError::NoRoom)))
    }

    /// Checks and keeps one entry, and returns how many moves that replayed.
    fn check(&mut self, key: &str, value: &str) -> Result<usize, Unreadable> {
        let entry = match Kind::of_key(key) {
            _ if legacy::is_legacy(key, value) => self.legacy_owners.convert(key, value)?,
            Some((kind, name)) => Some(Entry::new(kind, name, kind.body(key, value)?)),
            None if key.starts_with(PREFIX) => return Err(Unreadable::Newer),
            None => return Err(Unreadable::Damaged),
        };
        let Some(entry) = entry.filter(|entry| entry.kind.is_backed_up()) else {
            return Ok(0);
        };
        entry.kind.check_body(&entry.body)?;
        let (played, moves) = match entry.kind {
            Kind::Game => {
                let game = Listing::decode("", &entry.body)?.replay()?;
                (game.played, game.record.steps())
            }
            _ => (0, 0),
        };
        self.checked.push((entry, played));
        Ok(moves)
    }

    fn merge(&self, store: &Store, room: Room) -> Result<Restored, StorageFull> {
        repair(store)?;
        let is_unused = players::records(store).is_empty();
        let mut writer = Writer { store, undo_log: Vec::new(), restored: Restored::default() };
        if let Err(full) = self.write_all(&mut writer, room) {
            writer.undo();
            return Err(full);
        }
        let (mut restored, roster) = (writer.restored, store.roster());
        let chosen = self.entries().find(|entry| entry.kind == Kind::CurrentPlayer);
        let chosen = chosen.and_then(|entry| roster.owner(&entry.body));
        // On a device in use, changing the player would make the games on screen seem to vanish.
        restored.now_playing = chosen.filter(|player| is_unused && player.is_active()).cloned();
        restored.now_playing.iter().for_each(|player| store.switch_player(player));
        rivals::record_answers(store);
        // The restore has succeeded. If this repair fails, it runs again at the next start.
        let _ = repair(store);
        Ok(restored)
    }

    fn write_all(&self, writer: &mut Writer, room: Room) -> Result<(), StorageFull> {
        let store = writer.store;
        // Nothing may be stored without its owner, so the players have to fit in any case.
        for player in self.joined_players(store).iter().filter(|player| !player.claims.is_empty()) {
            writer.add(player.to_entry())?;
        }
        if room == Room::ForWhatFits {
            let _ = store.set_key(&Kind::Device.key(SPARE_ROOM_NAME), &" ".repeat(SPARE_ROOM));
        }
        let mut has_room = true;
        for entry in self.entries() {
            match entry.kind {
                Kind::Person | Kind::Guest | Kind::CurrentPlayer => continue,
                // These are small and come after the games, so they may use the spare room.
                Kind::CurrentGame => {
                    store.remove(Kind::Device, SPARE_ROOM_NAME);
                    has_room = true;
                }
                _ => {}
            }
            // Once one entry does not fit, nothing older is written, even if it is smaller.
            has_room = has_room && writer.add(entry.clone()).is_ok();
            match room {
                Room::ForAll if !has_room => return Err(StorageFull),
                _ if has_room || entry.clone().merged_into(store).is_none() => {}
                _ => writer.restored.left_out.push(entry.kind),
            }
        }
        store.remove(Kind::Device, SPARE_ROOM_NAME);
        let mut missing = self.unknown.iter().filter(|(key, _)| store.value(key).is_none());
        let written = missing.try_for_each(|(key, value)| writer.set(key, value));
        if room == Room::ForAll { written } else { Ok(()) }
    }

    fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.checked.iter().map(|(entry, _)| entry)
    }

    /// The players of `store` and of the backup together.
    fn joined_players(&self, store: &Store) -> Vec<Player> {
        let records = self.entries().filter(|it| matches!(it.kind, Kind::Person | Kind::Guest));
        let incoming = records.filter_map(|entry| {
            let mut player = players::decode(entry.kind, &entry.body).ok()?;
            if entry.kind == Kind::Guest {
                player.claims.iter_mut().for_each(|(claim, _)| *claim = Claim::Restored);
            }
            (player.status != Status::Deleting).then_some(player)
        });
        join_people(players::records(store).into_iter().chain(incoming).collect())
    }
}

/// Writes straight to the backend, and can roll its writes back.
struct Writer<'a> {
    store: &'a Store,
    /// Each key written, with the value that it had before.
    undo_log: Vec<(String, Option<String>)>,
    restored: Restored,
}

impl Writer<'_> {
    fn add(&mut self, entry: Entry) -> Result<(), StorageFull> {
        let (store, kind) = (self.store, entry.kind);
        if store.value(&entry.key()).is_some_and(|stored| stored == entry.value()) {
            return Ok(());
        }
        // Some damage is only found by replaying the game. Moving the damaged value away frees its
        // key for the backup's copy.
        if kind == Kind::Game && store.value(&entry.key()).is_some() {
            store.game(&entry.name);
            store.set_aside_damaged();
        }
        match entry.merged_into(store).filter(|merged| store.prepare_key(kind, &merged.key())) {
            Some(merged) => {
                self.set(&merged.key(), &merged.value())?;
                self.restored.added.push(kind);
            }
            None => self.restored.kept.push(kind),
        }
        Ok(())
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), StorageFull> {
        let before = self.store.value(key);
        self.store.set_key(key, value)?;
        self.undo_log.push((key.to_owned(), before));
        Ok(())
    }

    /// Rolls the writes back, latest first. If that fails too it stops, so that every value that is
    /// left still has its owner.
    fn undo(self) {
        let _ = self.undo_log.iter().rev().try_for_each(|(key, before)| match before {
            Some(before) => self.store.set_key(key, before),
            None => {
                self.store.remove_key(key);
                Ok(())
            }
        });
    }
}
