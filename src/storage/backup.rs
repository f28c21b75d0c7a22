//! Exporting everything, and checking an export before it is merged back in.

use super::daily::{self, DAILY};
use super::games::GAME;
use super::merge::{merge, points_to_no_open_game};
use super::people::{self, PERSON};
use super::preferences::{self, SETTINGS};
use super::scoreboard::SCOREBOARD;
use super::seal::{self, Unreadable};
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
