//! The storage formats of earlier releases. Values are converted at start-up and when a backup is
//! restored, so no other module sees these formats.

mod old_values;
mod owners;
mod upgrade;

pub(super) use old_values::is_legacy;
pub(super) use upgrade::Upgrade;

use super::kinds::{kind_of, rank};
use super::raw::PREFIX;
use super::results;
use super::store::Store;
use crate::sort::sort_by_key;

/// Whether `store` has any value in an earlier format.
pub fn has_legacy_values(store: &Store) -> bool {
    store.keys(PREFIX).iter().any(|key| store.value(key).is_some_and(|it| is_legacy(key, &it)))
}

/// Converts every value of `store` that is in an earlier format.
///
/// An old value is removed only once its new form is saved. The values that say who owned what go
/// last, so a conversion that is interrupted gives the same owners when it is run again.
pub(super) fn upgrade_device(store: &Store) {
    if !has_legacy_values(store) {
        return;
    }
    let with_value = |key: String| store.value(&key).map(|value| (key, value));
    let mut entries: Vec<_> = store.keys(PREFIX).into_iter().filter_map(with_value).collect();
    entries.retain(|(key, value)| kind_of(key).is_some() || is_legacy(key, value));
    // Aliases sort first, so none outlasts the person whom it names.
    sort_by_key(&mut entries, |(key, _)| key.clone());
    let upgrade = Upgrade::of_device(&entries, store.new_id());
    let mut converted: Vec<_> = upgrade.players().map(|entry| (entry, None)).collect();
    let mut spent = Vec::new();
    for (key, value) in &entries {
        match upgrade.convert(key, value) {
            Ok(Some(entry)) if entry.value() == *value => {}
            Ok(Some(entry)) => converted.push((entry, Some(key))),
            Ok(None) => spent.push(key),
            Err(why) => store.report_unreadable(key, value, why),
        }
    }
    sort_by_key(&mut converted, |(entry, _)| rank(entry));
    for (entry, source) in converted {
        let is_in_place = source.is_some_and(|key| *key == entry.key());
        match if is_in_place { Some(entry) } else { entry.merged_into(store) } {
            Some(entry) => store.queue(entry, source.cloned()),
            None => spent.extend(source),
        }
    }
    store.flush();
    results::reconcile(store);
    if !store.problems().full {
        let is_still_old = |key: &&String| store.value(key).is_some_and(|it| is_legacy(key, &it));
        spent.into_iter().filter(is_still_old).for_each(|key| store.remove_key(key));
    }
}
