//! The storage formats of earlier releases. Values are converted at start-up and when a backup is
//! restored, so no other module sees these formats.

mod convert;
mod owners;

pub(super) use owners::{Owners, Source};

use super::results::rivals;
use super::{Entries, Kind, Store};
use crate::sort::sort_by_key;

/// In format 2, a key with this prefix gave a further id to a person or to the guest.
const ALIAS: &str = "parlour.alias.";

/// Whether `value`, stored under `key`, claims to be in an earlier format.
pub(super) fn is_legacy(key: &str, value: &str) -> bool {
    let version = value.split('\t').next().and_then(|version| version.parse::<u32>().ok());
    let is_older = |(kind, _): (Kind, _)| version.is_some_and(|version| version < kind.version());
    key.starts_with(ALIAS) || Kind::of_key(key).is_some_and(is_older)
}

/// Whether `store` has any value in an earlier format.
pub fn has_legacy_values(store: &Store) -> bool {
    store.keys().iter().any(|key| store.value(key).is_some_and(|value| is_legacy(key, &value)))
}

/// Converts every value of `store` that is in an earlier format.
///
/// An old value is removed only once its new form is saved. The values that say who owned what go
/// last, so a conversion that is interrupted gives the same owners when it is run again.
pub(super) fn upgrade_device(store: &Store) {
    let with_value = |key: String| store.value(&key).map(|value| (key, value));
    let entries: Entries = store.keys().into_iter().filter_map(with_value).collect();
    let old: Vec<_> = entries.iter().filter(|(key, value)| is_legacy(key, value)).collect();
    if old.is_empty() {
        return;
    }
    let owners = Owners::of(&entries, Source::Device);
    let mut converted: Vec<_> = owners.players().map(|entry| (entry, None)).collect();
    let mut spent = Vec::new();
    for (key, value) in old {
        match owners.convert(key, value) {
            Ok(Some(entry)) => converted.push((entry, Some(key))),
            Ok(None) => spent.push(key),
            Err(why) => store.report_unreadable(why, key, value),
        }
    }
    sort_by_key(&mut converted, |(entry, _)| entry.kind);
    for (entry, source) in converted {
        match entry.merged_into(store) {
            Some(entry) => store.queue(entry, source.cloned()),
            None => spent.extend(source),
        }
    }
    store.flush();
    rivals::record_answers(store);
    if !store.problems().full {
        let is_still_old = |key: &&String| store.value(key).is_some_and(|it| is_legacy(key, &it));
        spent.into_iter().filter(is_still_old).for_each(|key| store.remove_key(key));
    }
}
