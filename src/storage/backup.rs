//! Everything on a device, as the entries of a backup.

use super::Store;
use super::kind::{DAMAGED, PREFIX};
use super::kinds::kind_of;
use super::seal::Unreadable;
use super::tables::LIVE;
use std::fmt;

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

impl Store {
    /// Everything but what only the tables of the moment need.
    ///
    /// What is damaged goes under a `damaged` key, so that it is kept but can't spoil a restore.
    pub fn export(&self) -> Entries {
        let entry = |key: String| {
            let value = self.value(&key)?;
            let kind = kind_of(&key);
            if kind.is_some_and(|kind| kind.passing) {
                return None;
            }
            match kind.and_then(|kind| kind.fault(&key, &value)) {
                Some(Unreadable::Damaged) => Some((key.replacen(PREFIX, DAMAGED, 1), value)),
                None if self.is_result_on_table(&key) => None,
                _ => Some((key, value)),
            }
        };
        self.keys().into_iter().filter_map(entry).collect()
    }

    fn is_result_on_table(&self, key: &str) -> bool {
        let id = LIVE.name(key).and_then(|name| self.text(&LIVE, name));
        id.is_some_and(|id| self.listing(&id).is_none_or(|game| game.verdict.is_some()))
    }
}
