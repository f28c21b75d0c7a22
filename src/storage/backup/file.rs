//! A backup as a JSON file. The browser's `JSON` reads and writes it, so the site needs no JSON library.

use crate::storage::codec::checksum;
use js_sys::{Array, JSON, Object, Reflect};
use std::fmt;
use wasm_bindgen::{JsCast, JsValue};

/// Larger files are refused unread.
pub const LARGEST_BACKUP_BYTES: usize = 20 * 1024 * 1024;
const FORMAT: &str = "parlour-backup";
const VERSION: u32 = 1;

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
    /// It has a guest's games, and this device has more than one player who could get them.
    WhoseGames,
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
            Self::WhoseGames => "Nobody was chosen for the guest’s games.",
            Self::BadEntry(key) => {
                let key: String = key.chars().take(60).collect();
                return write!(f, "The entry “{key}” has been altered or breaks the rules.");
            }
        })
    }
}

/// The text of a backup of `entries`. It is all ASCII, so no editor's encoding can harm it.
pub fn write_backup(entries: &Entries) -> String {
    let members = object(entries.iter().map(|(key, value)| (key.as_str(), value.into())));
    let head =
        [("format", FORMAT.into()), ("version", VERSION.into()), ("checksum", sum(entries).into())];
    let file = object(head.into_iter().chain([("entries", members)]));
    let json = JSON::stringify_with_replacer_and_space(&file, &JsValue::NULL, &2.into());
    let escape = |unit: u16| match u8::try_from(unit) {
        Ok(byte) if byte.is_ascii() => char::from(byte).to_string(),
        _ => format!("\\u{unit:04x}"),
    };
    json.map(String::from).unwrap_or_default().encode_utf16().map(escape).collect::<String>() + "\n"
}

fn object<'a>(members: impl Iterator<Item = (&'a str, JsValue)>) -> JsValue {
    let pairs: Array = members.map(|(name, value)| Array::of2(&name.into(), &value)).collect();
    Object::from_entries(&pairs).unwrap_or_default().into()
}

/// The sum of the entries' checksums, which stays the same if an editor reorders them.
fn sum(entries: &Entries) -> String {
    let add = |sum: u32, (key, value): &(String, String)| sum.wrapping_add(checksum(&[key, value]));
    format!("fnv-{:08x}", entries.iter().fold(0, add))
}

/// The entries in the backup file with this `text`. Their values are not yet checked.
///
/// # Errors
/// If the file is empty, not JSON, not a backup, too new, or fails its checksum.
pub fn read_backup(text: &str) -> Result<Entries, BackupError> {
    if text.trim().is_empty() {
        return Err(BackupError::Empty);
    }
    let file = JSON::parse(text).or(Err(BackupError::NotJson))?;
    let member = |name: &str| Reflect::get(&file, &name.into()).unwrap_or(JsValue::UNDEFINED);
    if member("format").as_string().as_deref() != Some(FORMAT) {
        return Err(BackupError::NotABackup);
    }
    match member("version").as_f64() {
        Some(version) if version == f64::from(VERSION) => {}
        Some(version) if version > f64::from(VERSION) => return Err(BackupError::NewerVersion),
        _ => return Err(BackupError::BadEntry("version".to_owned())),
    }
    let members = member("entries");
    if !members.is_object() {
        return Err(BackupError::Altered);
    }
    let mut entries = Entries::new();
    for pair in Object::entries(members.unchecked_ref::<Object>()).iter() {
        let pair: &Array = pair.unchecked_ref();
        let key = pair.get(0).as_string().unwrap_or_default();
        match pair.get(1).as_string() {
            Some(value) => entries.push((key, value)),
            None => return Err(BackupError::BadEntry(key)),
        }
    }
    if member("checksum").as_string() != Some(sum(&entries)) {
        return Err(BackupError::Altered);
    }
    Ok(entries)
}
