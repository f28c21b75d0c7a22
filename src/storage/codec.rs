//! The form of every stored value: its version, its body and a checksum, separated by tabs.
//!
//! A body is one or more fields, which are also separated by tabs.

use crate::engine::{EntryError, RecordError};
use std::num::ParseIntError;

/// Why a stored value can't be read.
///
/// If the checksum matches, an unknown word or an extra field was written on purpose, so it counts
/// as `Newer`. A value is `Damaged` only if no version could have written it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is in an earlier format, and `legacy` has yet to convert it.
    Older,
    /// A later version of Parlour wrote it.
    Newer,
    /// It has been cut off or altered.
    Damaged,
}

impl From<ParseIntError> for Unreadable {
    fn from(_: ParseIntError) -> Self {
        Self::Damaged
    }
}

impl From<EntryError> for Unreadable {
    fn from(_: EntryError) -> Self {
        // A later version may allow more.
        Self::Newer
    }
}

impl From<RecordError> for Unreadable {
    fn from(why: RecordError) -> Self {
        match why {
            RecordError::CutOff | RecordError::IllegalMove(..) => Self::Damaged,
            _ => Self::Newer,
        }
    }
}

/// The 32-bit FNV-1a hash of `parts`, each followed by a line feed. It detects accidental
/// corruption, not tampering.
pub fn checksum(parts: &[&str]) -> u32 {
    let mix = |hash: u32, byte: &u8| (hash ^ u32::from(*byte)).wrapping_mul(0x0100_0193);
    let add = |hash, part: &&str| mix(part.as_bytes().iter().fold(hash, mix), &b'\n');
    parts.iter().fold(0x811c_9dc5, add)
}

/// The checksum covers the key too, so a value that is copied to another key is refused.
pub(super) fn encode(version: u32, key: &str, body: &str) -> String {
    format!("{version}\t{body}\t{:08x}", checksum(&[key, body]))
}

/// The version and the body of `value`, if its checksum matches and its version is at most
/// `latest`.
pub(super) fn decode<'a>(
    latest: u32,
    key: &str,
    value: &'a str,
) -> Result<(u32, &'a str), Unreadable> {
    let (version, rest) = value.split_once('\t').ok_or(Unreadable::Damaged)?;
    let version = version.parse()?;
    if version > latest {
        return Err(Unreadable::Newer);
    }
    let (body, check) = rest.rsplit_once('\t').ok_or(Unreadable::Damaged)?;
    let whole = version > 0 && u32::from_str_radix(check, 16)? == checksum(&[key, body]);
    whole.then_some((version, body)).ok_or(Unreadable::Damaged)
}

/// The `N` tab-separated fields of `body`.
pub(super) fn fields<const N: usize>(body: &str) -> Result<[&str; N], Unreadable> {
    let fields: Vec<&str> = body.split('\t').collect();
    fields.try_into().map_err(|all: Vec<_>| match all.len() > N {
        true => Unreadable::Newer,
        false => Unreadable::Damaged,
    })
}

/// The number in `field`, or `None` if it is empty.
pub(super) fn optional(field: &str) -> Result<Option<u64>, Unreadable> {
    Ok(if field.is_empty() { None } else { Some(field.parse()?) })
}
