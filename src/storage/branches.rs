//! Where a game is written. Every save, retry and restore asks here, and so no move is overwritten.
//!
//! A game that has gone two ways, in two tabs or on two devices, is kept once for each.

use super::kind::Kind;
use super::{Backend, Listing, checksum, released};
use crate::engine::continues;

/// Parts a game's id from the mark of one of its branches.
const BRANCH: char = '-';

pub(super) static GAME: Kind = Kind {
    upgrades: &[released::upgrade_game],
    check: |body| Listing::decode("", body).map(drop),
    place: |kind, backend, key, body| {
        let game = Listing::decode(kind.name(key)?, body).ok()?;
        match place(backend, &game.id, &game.record) {
            Place::Vacant(id) | Place::Behind(id) => Some(kind.key(&id)),
            Place::Holds(_) => None,
        }
    },
    noun: "game",
    ..Kind::plain("parlour.game.")
};

/// The id under which a record belongs, and what is there.
pub(super) enum Place {
    Vacant(String),
    /// The same game with fewer moves.
    Behind(String),
    /// The same game with as many moves, or more.
    Holds(String),
}

/// The id that a game had before it branched.
pub(super) fn trunk(id: &str) -> &str {
    id.split(BRANCH).next().unwrap_or(id)
}

/// Where `record`, of the game with this `id`, belongs among what is really in `backend`.
pub(super) fn place(backend: &dyn Backend, id: &str, record: &str) -> Place {
    let is_vacant = |id: &str| backend.get(&GAME.key(id)).is_none();
    let compare = |id: &str| {
        let stored = Listing::decode(id, &GAME.stored(backend, &GAME.key(id))?).ok()?;
        match continues(&stored.record, record) {
            true => Some(Place::Holds(stored.id)),
            false => continues(record, &stored.record).then_some(Place::Behind(stored.id)),
        }
    };
    if let Some(place) = compare(id) {
        return place;
    }
    if is_vacant(id) && id == trunk(id) {
        return Place::Vacant(id.to_owned());
    }
    // Two devices may have the same branch under different ids.
    let keys = backend.keys();
    let ids = keys.iter().filter_map(|key| GAME.name(key));
    let mut related = ids.filter(|other| trunk(other) == trunk(id));
    related.find_map(compare).unwrap_or_else(|| {
        Place::Vacant(match is_vacant(id) {
            true => id.to_owned(),
            false => format!("{}{BRANCH}{:08x}", trunk(id), checksum(&[record])),
        })
    })
}
