//! Adding a backup's entries to a device. What is here wins, unless the backup's continues it.

use super::daily::{self, DAILY};
use super::games::{GAME, LIVE};
use super::people::PERSON;
use super::scoreboard::SCOREBOARD;
use super::seal::{self, checksum};
use super::store::DAMAGED;
use super::{BackupError, Entries, Restored, SavedGame, Store};

/// Parts a game's id from the mark of one of its branches.
const BRANCH: char = '-';
/// A game is compared with no more of its branches than this, which bounds the replaying.
const MOST_BRANCHES: usize = 8;

/// Adds to `store` what it lacks of the checked `entries`, or nothing if that does not all fit.
pub(super) fn merge(store: &Store, entries: &Entries) -> Result<Restored, BackupError> {
    let mut restored = Restored::default();
    let mut undo: Vec<(String, Option<String>)> = Vec::new();
    let mut branches = store.keys(GAME);
    branches.retain(|key| key.contains(BRANCH));
    // Games go in before the keys that say which of them are in progress.
    let pass = |live| {
        entries
            .iter()
            .filter(move |(key, _)| key.starts_with(LIVE) == live)
    };
    for (key, value) in pass(false).chain(pass(true)) {
        let Some((key, value)) = addition(store, &branches, key, value) else {
            continue;
        };
        let old = store.raw(&key);
        if !store.put_raw(&key, &value) {
            for (key, old) in undo.into_iter().rev() {
                store.remove_raw(&key);
                if let Some(old) = old {
                    store.put_raw(&key, &old);
                }
            }
            return Err(BackupError::NoRoom);
        }
        *match &key {
            key if key.starts_with(GAME) => &mut restored.games,
            key if key.starts_with(SCOREBOARD) => &mut restored.rows,
            key if key.starts_with(PERSON) => &mut restored.people,
            _ => &mut restored.others,
        } += 1;
        undo.push((key, old));
    }
    for (key, old) in undo.iter().filter(|(key, _)| key.starts_with(LIVE)) {
        let id = old.as_ref().and_then(|old| seal::unseal(key, old).ok());
        if let Some(displaced) = id.and_then(|id| store.listing(id)) {
            store.put_away(&displaced);
        }
    }
    Ok(restored)
}

/// A result that was left on its table need not be put back on one.
pub(super) fn points_to_no_open_game(store: &Store, key: &str, value: &str) -> bool {
    let is_open = |id| {
        store
            .listing(id)
            .is_some_and(|game| game.summary.verdict.is_none())
    };
    key.starts_with(LIVE) && seal::unseal(key, value).is_ok_and(|id| !is_open(id))
}

/// What to write for one entry, if anything.
fn addition(
    store: &Store,
    branches: &[String],
    key: &str,
    value: &str,
) -> Option<(String, String)> {
    let as_it_is = Some((key.to_owned(), value.to_owned()));
    // Reading sets a damaged value aside, which frees its key for the good one.
    let here = (!key.starts_with(DAMAGED)).then(|| store.body(key));
    let theirs = seal::unseal(key, value).ok();
    if points_to_no_open_game(store, key, value) {
        return None;
    }
    let Some(stored) = store.raw(key) else {
        return match theirs.filter(|_| key.starts_with(GAME) && key.contains(BRANCH)) {
            Some(theirs) => branch(store, branches, key, theirs),
            None => as_it_is,
        };
    };
    let (here, theirs) = (here??, theirs?);
    if here == theirs {
        None
    } else if key.starts_with(GAME) {
        branch(store, branches, key, theirs)
    } else if key.starts_with(DAILY) {
        let (here, theirs) = (daily::decode(&here)?, daily::decode(theirs)?);
        as_it_is.filter(|_| here.id == theirs.id && here.score.is_none())
    } else {
        as_it_is.filter(|_| points_to_no_open_game(store, key, &stored))
    }
}

/// Where the game `theirs` goes, if it adds to every way that it has gone here.
///
/// A game that went two ways on two devices is kept once for each, whatever key each has there.
fn branch(store: &Store, branches: &[String], key: &str, theirs: &str) -> Option<(String, String)> {
    let record = |body: &str| SavedGame::decode("", body).map(|game| game.record);
    let (backed_up, trunk) = (record(theirs)?, key.split(BRANCH).next()?);
    let fresh = [
        key.to_owned(),
        format!("{trunk}{BRANCH}{:08x}", checksum(&[theirs])),
    ];
    let mut place = fresh.into_iter().find(|key| store.raw(key).is_none());
    let related = branches
        .iter()
        .filter(|known| known.split(BRANCH).next() == Some(trunk));
    for known in related
        .map(String::as_str)
        .take(MOST_BRANCHES)
        .chain([trunk])
    {
        match store.read(known, record) {
            Some(ours) if backed_up.is_prefix_of(&ours) => return None,
            Some(ours) if ours.is_prefix_of(&backed_up) => place = Some(known.to_owned()),
            _ => {}
        }
    }
    let value = seal::seal(place.as_ref()?, theirs);
    Some((place?, value))
}
