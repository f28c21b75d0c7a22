//! Checking a backup, and then adding it to a device.

use super::file::{BackupError, Entries};
use crate::sort::sort_by_key;
use crate::storage::codec::Unreadable;
use crate::storage::games::{CurrentGame, Listing, Slot};
use crate::storage::kinds::{kind_of, rank, with_ids};
use crate::storage::legacy::{self, Upgrade};
use crate::storage::players::{CurrentPlayer, Player, Roster, split_owned_name};
use crate::storage::preferences::DeviceFlag;
use crate::storage::raw::{PREFIX, StorageFull};
use crate::storage::repair::{after_gaining_games, repair};
use crate::storage::store::{Entry, Kind, Scope, Store, Stored};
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
#[derive(Clone, Debug, Default, PartialEq)]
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
    upgrade: Upgrade,
    /// The checked entries in the current format. A game comes with the time it was last played.
    checked: Vec<(Entry, u64)>,
    /// The entries that this version can't read, which are copied unchanged.
    unknown: Entries,
    /// Who is to get the games of the backup's guest, if someone has been chosen.
    heir: Option<Player>,
}

impl Restore {
    /// Starts on the `entries` of a backup.
    pub fn new(entries: Entries) -> Self {
        let upgrade = Upgrade::of_backup(&entries);
        let (total, checked) = (entries.len(), upgrade.players().map(|it| (it, 0)).collect());
        Self { total, unchecked: entries, upgrade, checked, unknown: Vec::new(), heir: None }
    }

    /// Chooses `player` to get the games of the backup's guest.
    pub fn give_to(&mut self, player: Player) {
        self.heir = Some(player);
    }

    /// The share of entries checked, from 0 to 100.
    pub fn percent(&self) -> usize {
        100 - self.unchecked.len() * 100 / self.total.max(1)
    }

    /// Checks some more entries. After the last it merges them into `store`, and returns what it
    /// did.
    ///
    /// # Errors
    /// If an entry is invalid, the backup needs more `room` than there is, or someone has to be
    /// chosen for its guest's games. `store` is then unchanged. After the last two, this may be
    /// called again.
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
        sort_by_key(&mut self.checked, |(entry, played)| (rank(entry), Reverse(*played)));
        Some(self.merge(store, room))
    }

    /// Checks and keeps one entry, and returns how many moves that replayed.
    fn check(&mut self, key: &str, value: &str) -> Result<usize, Unreadable> {
        if kind_of(key).is_none() && !legacy::is_legacy(key, value) {
            return Err(if key.starts_with(PREFIX) {
                Unreadable::Newer
            } else {
                Unreadable::Damaged
            });
        }
        let entry = self.upgrade.convert(key, value)?;
        let Some(entry) = entry.filter(|entry| entry.kind.scope != Scope::Device) else {
            return Ok(0);
        };
        let game = (entry.kind == Listing::KIND).then(|| Listing::decode(&entry.body)?.replay());
        let (played, moves) = game.transpose()?.map_or((0, 0), |it| (it.played, it.record.steps()));
        self.checked.push((entry, played));
        Ok(moves)
    }

    fn merge(&self, store: &Store, room: Room) -> Result<Restored, BackupError> {
        repair(store).or(Err(BackupError::NoRoom))?;
        let is_unused = store.names(Player::KIND).is_empty();
        let (players, entries) = self.for_device(store)?;
        let mut writer = Writer { store, undo_log: Vec::new(), restored: Restored::default() };
        if writer.write_all(&players, &entries, &self.unknown, room).is_err() {
            writer.undo();
            return Err(BackupError::NoRoom);
        }
        let (mut restored, roster) = (writer.restored, store.roster());
        let chosen = entries.iter().find(|entry| entry.kind == CurrentPlayer::KIND);
        let chosen = chosen.and_then(|entry| roster.find(&entry.body)).filter(|it| !it.is_guest());
        // On a device in use, changing the player would make the games on screen seem to vanish.
        restored.now_playing =
            chosen.filter(|it| is_unused && it.is_active()).map(|it| store.choose(it));
        after_gaining_games(store);
        Ok(restored)
    }

    /// The players of `store` joined with the backup's, and the backup's other entries.
    ///
    /// A guest never travels, as they may be someone else on each device. So unless the backup's
    /// guest is known here, what they played gets the id of a player on this device.
    fn for_device(&self, store: &Store) -> Result<(Roster, Vec<Entry>), BackupError> {
        let (records, entries): (Vec<&Entry>, Vec<&Entry>) =
            self.checked.iter().map(|it| &it.0).partition(|entry| entry.kind == Player::KIND);
        let records = records.iter().filter_map(|entry| Player::decode(&entry.body).ok());
        let (here, there) = (store.roster(), Roster::new(records.collect(), String::new()));
        let mut heir = self.heir.clone().unwrap_or_else(|| here.guest().clone());
        if heir.ids.is_empty() {
            heir.ids.push(store.new_id());
        }
        let is_stranger = |id: &str| there.guest().has_id(id) && here.find(id).is_none();
        let given =
            |entry: &&Entry| with_ids((*entry).clone(), &|id| is_stranger(id).then(|| heir.id()));
        let for_here: Vec<Entry> = entries.iter().map(given).collect();
        let is_given =
            |(old, new): (&&Entry, &Entry)| *old != new && old.kind != CurrentPlayer::KIND;
        let has_heir = entries.iter().zip(&for_here).any(is_given);
        if has_heir && self.heir.is_none() && here.active().count() > 1 {
            return Err(BackupError::WhoseGames);
        }
        let named = there.everyone().filter(|player| !player.is_guest());
        let players = here.everyone().chain(named).chain(has_heir.then_some(&heir));
        Ok((Roster::new(players.cloned().collect(), String::new()), for_here))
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
    fn write_all(
        &mut self,
        players: &Roster,
        entries: &[Entry],
        unknown: &Entries,
        room: Room,
    ) -> Result<(), StorageFull> {
        let store = self.store;
        // Nothing may be stored without its player, so the players have to fit in any case.
        for player in players.everyone().filter(|player| !player.ids.is_empty()) {
            let is_new = !player.is_guest() && store.roster().everyone().all(|it| !it.is(player));
            let (entry, stored) = (player.to_entry(), store.value(&player.to_entry().key()));
            if stored != Some(entry.value()) && store.clear_for(&entry) {
                self.set(&entry.key(), &entry.value())?;
                self.restored.added.extend(is_new.then_some(entry.kind));
            }
        }
        if room == Room::ForWhatFits {
            let _ = store.set_key(&DeviceFlag::KIND.key(SPARE_ROOM_NAME), &" ".repeat(SPARE_ROOM));
        }
        let mut has_room = true;
        for entry in entries.iter().filter(|entry| entry.kind != CurrentPlayer::KIND) {
            if entry.kind == CurrentGame::KIND {
                // These are small and come after the games, so they may use the spare room.
                store.remove(DeviceFlag::KIND, SPARE_ROOM_NAME);
                has_room = true;
            }
            // Once one entry does not fit, nothing older is written, even if it is smaller.
            has_room = has_room && self.add(entry).is_ok();
            match room {
                Room::ForAll if !has_room => return Err(StorageFull),
                _ if has_room || entry.merged_into(store).is_none() => {}
                _ => self.restored.left_out.push(entry.kind),
            }
        }
        store.remove(DeviceFlag::KIND, SPARE_ROOM_NAME);
        let mut missing = unknown.iter().filter(|(key, _)| store.value(key).is_none());
        let written = missing.try_for_each(|(key, value)| self.set(key, value));
        if room == Room::ForAll { written } else { Ok(()) }
    }

    fn add(&mut self, entry: &Entry) -> Result<(), StorageFull> {
        let (store, stored) = (self.store, self.store.value(&entry.key()));
        if stored == Some(entry.value()) {
            return Ok(());
        }
        // Some damage is only found by replaying the game. Moving the damaged value away frees its
        // key for the backup's copy.
        if entry.kind == Listing::KIND && stored.is_some() {
            store.game(&entry.name);
            store.set_aside_damaged();
        }
        let merged = match entry.kind == CurrentGame::KIND {
            true => can_be_current(store, entry).then(|| entry.clone()),
            false => entry.merged_into(store),
        };
        match merged.filter(|merged| store.clear_for(merged)) {
            Some(merged) => {
                self.set(&merged.key(), &merged.value())?;
                self.restored.added.push(entry.kind);
            }
            None => self.restored.kept.push(entry.kind),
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

/// Whether the [`CurrentGame`] in `entry` is open, and its player has no other game in progress here.
fn can_be_current(store: &Store, entry: &Entry) -> bool {
    let ((slot, id), roster) = (split_owned_name(&entry.name), store.roster());
    let Some((slot, player)) = Slot::named(slot).zip(roster.find(id)) else { return false };
    let own =
        store.in_progress(slot, player).filter(|it| !store.pointers_to(it, player).is_empty());
    store.is_open(&entry.body) && own.is_none()
}
