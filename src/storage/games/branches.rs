//! Choosing the id under which a game is written, so that no move is ever overwritten.
//!
//! If one game is continued differently in two tabs or on two devices, both versions are kept. The
//! second is a branch: its id is the first one's, a hyphen and a checksum.

use super::Listing;
use crate::engine::continues;
use crate::storage::kinds::{Entry, Kind};
use crate::storage::{Store, checksum};

const BRANCH_SEPARATOR: char = '-';

/// Where a record belongs.
pub(super) enum Place {
    /// This id is free, so the record can be written under it.
    Vacant(String),
    /// This stored game is the same one with fewer moves, so the record can overwrite it.
    Extends(Listing),
    /// This stored game already has all of the record's moves, so nothing needs writing.
    AlreadyStored(Listing),
}

/// The id that a game had before it branched.
pub(in crate::storage) fn original_id(id: &str) -> &str {
    id.split(BRANCH_SEPARATOR).next().unwrap_or(id)
}

/// Where `record`, of the game with this `id`, belongs in `store`.
pub(super) fn place(store: &Store, id: &str, record: &str) -> Place {
    let compare = |id: &str| {
        let stored = super::stored(store, id)?;
        match continues(&stored.record, record) {
            true => Some(Place::AlreadyStored(stored)),
            false => continues(record, &stored.record).then_some(Place::Extends(stored)),
        }
    };
    if let Some(place) = compare(id) {
        return place;
    }
    let is_vacant =
        super::stored(store, id).is_none() && store.prepare_key(Kind::Game, &Kind::Game.key(id));
    if is_vacant && id == original_id(id) {
        return Place::Vacant(id.to_owned());
    }
    // Two devices may have the same branch under different ids.
    let related = store.keys_starting(&Kind::Game.key(original_id(id)));
    let related = related.iter().filter_map(|key| Kind::Game.name(key));
    related.filter(|other| original_id(other) == original_id(id)).find_map(compare).unwrap_or_else(
        || {
            Place::Vacant(match is_vacant {
                true => id.to_owned(),
                false => {
                    format!("{}{BRANCH_SEPARATOR}{:08x}", original_id(id), checksum(&[record]))
                }
            })
        },
    )
}

/// What to write so that `store` has every move and every owner of the `incoming` game.
pub(in crate::storage) fn merge(store: &Store, incoming: &Entry) -> Option<Entry> {
    let new = Listing::decode(&incoming.name, &incoming.body).ok()?;
    let (stored, mut merged) = match place(store, &new.id, &new.record) {
        Place::Vacant(id) => return Some(Entry::new(Kind::Game, &id, &incoming.body)),
        Place::Extends(stored) => (stored, new.clone()),
        Place::AlreadyStored(stored) => (stored.clone(), stored),
    };
    if stored.owners != new.owners {
        let (roster, seats) = (store.roster(), stored.owners.iter().zip(&new.owners));
        merged.owners = seats.map(|(one, other)| roster.better_id(one, other).to_owned()).collect();
    }
    (merged != stored).then(|| Entry::new(Kind::Game, &stored.id, &merged.encode()))
}
