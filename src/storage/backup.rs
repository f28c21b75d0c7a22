//! Exporting everything, and merging an export back in.

use super::daily::{self, DAILY};
use super::games::{GAME, LIVE};
use super::people::{self, PERSON};
use super::preferences::{self, SETTINGS};
use super::scoreboard::SCOREBOARD;
use super::seal::{self, Unreadable, checksum};
use super::store::{DAMAGED, PREFIX};
use super::temp::TEMP;
use super::{SavedGame, ScoreRow, Store};
use std::fmt;

/// The work of one slice of a restore, in moves replayed, and what an entry costs besides.
const SLICE_WORK: usize = 60_000;
const ENTRY_WORK: usize = 200;

/// Keys with their stored values.
pub type Entries = Vec<(String, String)>;

/// Why a backup was refused. Nothing has been changed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum BackupError {
    /// It is over the size limit.
    TooLarge,
    /// It has nothing in it.
    Empty,
    /// It is not JSON, or stops short.
    NotJson,
    /// It is JSON, but something else's.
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

/// What a restore added.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    /// Games that were new here, or further on.
    pub games: usize,
    /// Scoreboard rows.
    pub rows: usize,
    /// Registered people.
    pub people: usize,
    /// Daily results, settings and the like.
    pub others: usize,
}

impl Store {
    /// Everything but temp scores, which records can rebuild.
    ///
    /// What can't be read goes under a `damaged` key, so that it is kept but can't spoil a restore.
    pub fn export(&self) -> Entries {
        let entry = |key: String| {
            let value = self.raw(&key)?;
            if key.starts_with(TEMP) || points_to_no_open_game(self, &key, &value) {
                return None;
            }
            let unread = seal::unseal(&key, &value) == Err(Unreadable::Damaged);
            Some(match key.strip_prefix(PREFIX) {
                Some(name) if unread && !key.starts_with(DAMAGED) => {
                    ([DAMAGED, name].concat(), value)
                }
                _ => (key, value),
            })
        };
        self.keys(PREFIX).into_iter().filter_map(entry).collect()
    }
}

/// A restore under way. It checks every entry, a slice at a time, before it writes any.
#[derive(Debug)]
pub struct Restore {
    entries: Entries,
    checked: usize,
}

impl Restore {
    /// Starts on the `entries` of a backup.
    pub fn new(entries: Entries) -> Self {
        Self {
            entries,
            checked: 0,
        }
    }

    /// The share of entries checked, from 0 to 100.
    pub fn percent(&self) -> usize {
        self.checked * 100 / self.entries.len().max(1)
    }

    /// Does one slice of work. After the last it merges into `store` and returns what was added.
    ///
    /// # Errors
    /// If an entry is bad or there is no room. `store` is then as it was.
    pub fn work(&mut self, store: &Store) -> Option<Result<Restored, BackupError>> {
        let mut work = 0;
        while let Some((key, value)) = self.entries.get(self.checked) {
            match check(key, value) {
                Some(moves) => work += moves + ENTRY_WORK,
                None => return Some(Err(BackupError::BadEntry(key.clone()))),
            }
            self.checked += 1;
            if work > SLICE_WORK {
                return None;
            }
        }
        Some(merge(store, &self.entries))
    }
}

/// The moves replayed to check an entry, or `None` if it is bad.
fn check(key: &str, value: &str) -> Option<usize> {
    key.strip_prefix(PREFIX)?;
    // These two are carried along unread, as they are on a device.
    if key.starts_with(DAMAGED) || seal::is_newer(value) {
        return Some(0);
    }
    let body = seal::unseal(key, value).ok()?;
    if key.starts_with(GAME) {
        return Some(SavedGame::decode("", body)?.record.steps());
    } else if key.starts_with(SCOREBOARD) {
        ScoreRow::decode("", body)?;
    } else if key.starts_with(PERSON) {
        people::decode(body)?;
    } else if key.starts_with(DAILY) {
        daily::decode(body)?;
    } else if key == SETTINGS {
        preferences::decode(body)?;
    }
    Some(0)
}

fn merge(store: &Store, entries: &Entries) -> Result<Restored, BackupError> {
    let mut restored = Restored::default();
    let mut undo: Vec<(String, Option<String>)> = Vec::new();
    // Games go in before the keys that say which of them are in progress.
    let pass = |live| {
        entries
            .iter()
            .filter(move |(key, _)| key.starts_with(LIVE) == live)
    };
    for (key, value) in pass(false).chain(pass(true)) {
        let Some((key, value)) = addition(store, key, value) else {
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
    Ok(restored)
}

/// A result that was left on its table need not be put back on one.
fn points_to_no_open_game(store: &Store, key: &str, value: &str) -> bool {
    let is_open = |id| {
        store
            .listing(id)
            .is_some_and(|game| game.summary.verdict.is_none())
    };
    key.starts_with(LIVE) && seal::unseal(key, value).is_ok_and(|id| !is_open(id))
}

/// What to write for one entry, if anything. What is here wins, unless the backup's continues it.
fn addition(store: &Store, key: &str, value: &str) -> Option<(String, String)> {
    let as_it_is = Some((key.to_owned(), value.to_owned()));
    // Reading sets a damaged value aside, which frees its key for the good one.
    let here = (!key.starts_with(DAMAGED)).then(|| store.body(key));
    if store.raw(key).is_none() {
        return as_it_is.filter(|_| !points_to_no_open_game(store, key, value));
    }
    let (here, theirs) = (here??, seal::unseal(key, value).ok()?);
    if here == theirs {
        return None;
    }
    if key.starts_with(DAILY) {
        let (here, theirs) = (daily::decode(&here)?, daily::decode(theirs)?);
        return as_it_is.filter(|_| here.id == theirs.id && here.score.is_none());
    }
    key.strip_prefix(GAME)?;
    let record = |body| SavedGame::decode("", body).map(|game| game.record);
    let (ours, backed_up) = (record(&here), record(theirs)?);
    match ours {
        Some(ours) if backed_up.is_prefix_of(&ours) => None,
        Some(ours) if ours.is_prefix_of(&backed_up) => as_it_is,
        // The game went two ways on two devices. Both are kept.
        _ => {
            let fork = format!("{key}-{:08x}", checksum(&[theirs]));
            let value = seal::seal(&fork, theirs);
            store.raw(&fork).is_none().then_some((fork, value))
        }
    }
}
