//! Adding a backup's entries to a device. Each kind says where its own go.

use super::branches::GAME;
use super::kind::Kind;
use super::kinds::{kind_of, owned};
use super::people::PLAYER;
use super::tables::LIVE;
use super::{BackupError, Store};

/// A restore that fills the device leaves this many characters free, so that play can go on.
const SPARE_ROOM: usize = 20_000;
const SPARE_ROOM_KEY: &str = "parlour.spare-room";

/// What a restore does about a backup that does not all fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Room {
    /// It changes nothing.
    ForAll,
    /// It leaves out the oldest games.
    ForWhatFits,
}

/// What a restore did.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Restored {
    added: Vec<&'static str>,
    left_out: Vec<&'static str>,
    /// The things of which the backup had another, and the device kept its own.
    pub kept: Vec<&'static str>,
}

impl Restored {
    /// What a restore counts.
    pub const NOUNS: [&str; 4] = ["game", "scoreboard row", "player", "other item"];

    /// How many things called `noun` were new here, or further on.
    pub fn added(&self, noun: &str) -> usize {
        self.added.iter().filter(|&&it| it == noun).count()
    }

    /// How many things called `noun` there was no room for.
    pub fn left_out(&self, noun: &str) -> usize {
        self.left_out.iter().filter(|&&it| it == noun).count()
    }
}

/// Adds to `store` what it lacks of the checked `entries`, in their order.
pub(super) fn merge(
    store: &Store,
    entries: &mut dyn Iterator<Item = &(String, String)>,
    room: Room,
) -> Result<Restored, BackupError> {
    let (backend, unknown) = (&*store.backend, Kind::plain(""));
    let (mut restored, mut undo, mut full) = (Restored::default(), Vec::new(), false);
    if room == Room::ForWhatFits {
        backend.set(SPARE_ROOM_KEY, &" ".repeat(SPARE_ROOM));
    }
    for (key, value) in entries {
        let kind = kind_of(key).unwrap_or(&unknown);
        if LIVE.name(key).is_some() {
            backend.remove(SPARE_ROOM_KEY);
            full = false;
        }
        let Some((key, value)) = addition(store, kind, key, value, &mut restored) else {
            continue;
        };
        let old = backend.get(&key);
        // After one refusal nothing older goes in, even if it is smaller.
        full = full || !backend.set(&key, &value);
        if !full {
            restored.added.push(kind.noun);
            undo.push((key, old));
        } else if room == Room::ForWhatFits {
            restored.left_out.push(kind.noun);
        } else {
            for (key, old) in undo.into_iter().rev() {
                backend.remove(&key);
                old.map(|old| backend.set(&key, &old));
            }
            return Err(BackupError::NoRoom);
        }
    }
    backend.remove(SPARE_ROOM_KEY);
    store.save_held();
    store.migrate();
    Ok(restored)
}

/// What to write for one entry, if anything. What it passes over is noted in `restored`.
fn addition(
    store: &Store,
    kind: &Kind,
    key: &str,
    value: &str,
    restored: &mut Restored,
) -> Option<(String, String)> {
    let (backend, here) = (&*store.backend, store.backend.get(key));
    if here.as_deref() == Some(value) {
        return None;
    }
    let as_it_is = (key.to_owned(), value.to_owned());
    if kind.prefix.is_empty() || kind.fault(key, value).is_some() {
        return here.is_none().then_some(as_it_is);
    }
    // A damaged value frees its key for the good one. A game's damage may show only in a replay.
    GAME.name(key).map(|id| store.game(id));
    store.set_aside_damaged();
    let (writable, body) = (store.make_way(kind, key), kind.open(key, value).ok()?);
    let name = kind.name(key)?;
    let counterpart = owned(kind).and_then(|owned| (owned.counterpart)(store, name, &body));
    match (kind.place)(kind, backend, key, &body).filter(|_| counterpart.is_none()) {
        Some(place) if place != key => Some((place.clone(), kind.seal(&place, &body))),
        Some(_) if writable => Some(as_it_is),
        _ => {
            let own = counterpart.or_else(|| kind.stored(backend, key));
            // One person may have a different id on each device.
            let is_same_player = PLAYER.name(key).is_some() && store.player().is(&body);
            let differs = own.is_some_and(|own| own != body) && !is_same_player;
            if differs && !kind.own.is_empty() && !restored.kept.contains(&kind.own) {
                restored.kept.push(kind.own);
            }
            None
        }
    }
}
