//! How a game is stored, and under which id, so that no move is ever overwritten.
//!
//! If one game is continued differently in two tabs or on two devices, both versions are kept. The
//! second is a branch: its id is the first one's, a hyphen and a checksum.

use super::saved_game::{Listing, RecordSummary};
use super::seat::Seat;
use crate::engine::{Setup, Standing, Verdict, continues};
use crate::storage::codec::{Unreadable, checksum, fields};
use crate::storage::store::{Entry, Scope, Store, Stored};

const BRANCH_SEPARATOR: char = '-';
const STATUSES: [(&str, Option<Verdict>); 4] = [
    ("open", None),
    ("won", Some(Verdict::Won)),
    ("lost", Some(Verdict::Lost)),
    ("even", Some(Verdict::Even)),
];

impl Stored for Listing {
    const PREFIX: &str = "parlour.game.";
    const VERSION: u32 = 3;
    const SCOPE: Scope = Scope::Everyone;

    fn encode(&self) -> String {
        let Self { started, played, record: RecordSummary { standing, text, .. }, .. } = self;
        let status = STATUSES.iter().find(|it| it.1 == self.verdict).map_or("", |it| it.0);
        let flags = [(self.counts, "c"), (standing.hinted, "h"), (self.quick_start, "t")];
        let flags = flags.map(|(is_set, letter)| if is_set { letter } else { "" }).concat();
        let seats = self.seats.iter().map(Seat::encode).collect::<Vec<_>>().join(" ");
        let (slot, Standing { progress, score, .. }) = (self.slot().name(), standing);
        format!(
            "{started}\t{slot}\t{status}\t{progress}\t{score}\t{flags}\t{text}\t{played}\t{seats}"
        )
    }

    /// The id is left empty, as it is in the key.
    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [started, slot, status, progress, score, flags, text, played, seats] = fields(body)?;
        let setup = Setup::of_record(text)?;
        let status = STATUSES.iter().find(|it| it.0 == status && slot == setup.slot().name());
        let (verdict, hinted) = (status.ok_or(Unreadable::Newer)?.1, flags.contains('h'));
        let standing = Standing { progress: progress.parse()?, score: score.parse()?, hinted };
        Ok(Self {
            id: String::new(),
            started: started.parse()?,
            played: played.parse()?,
            counts: flags.contains('c'),
            quick_start: flags.contains('t'),
            seats: seats.split(' ').map(Seat::decode).collect(),
            record: RecordSummary { setup, verdict, standing, text: text.to_owned() },
        })
    }

    /// The result has every move of both copies, and everyone who keeps either.
    fn merge(self, store: &Store, id: &str) -> Option<Entry> {
        let (stored, mut merged) = match place(store, id, &self.text) {
            Place::Vacant(id) => return Some(Entry::new(&id, &self)),
            Place::Extends(stored) => (stored, self.clone()),
            Place::AlreadyStored(stored) => (stored.clone(), stored),
        };
        merged.seats.clone_from(&stored.seats);
        for (seat, other) in merged.seats.iter_mut().zip(&self.seats) {
            other.ids.iter().for_each(|id| seat.add_id(id));
        }
        (merged != stored).then(|| Entry::new(&stored.id, &merged))
    }
}

/// The game with this `id` as it is stored, with nobody looked up.
pub(super) fn stored(store: &Store, id: &str) -> Option<Listing> {
    Some(Listing { id: id.to_owned(), ..store.read(id)? })
}

/// The id that a game had before it branched.
pub(in crate::storage) fn original_id(id: &str) -> &str {
    id.split(BRANCH_SEPARATOR).next().unwrap_or(id)
}

/// Where a record belongs.
pub(super) enum Place {
    /// This id is free, so the record can be written under it.
    Vacant(String),
    /// This stored game is the same one with fewer moves, so the record can overwrite it.
    Extends(Listing),
    /// This stored game already has all of the record's moves, so nothing needs writing.
    AlreadyStored(Listing),
}

/// Where `record`, of the game with this `id`, belongs in `store`.
pub(super) fn place(store: &Store, id: &str, record: &str) -> Place {
    let compare = |id: &str| {
        let stored = stored(store, id)?;
        match continues(&stored.text, record) {
            true => Some(Place::AlreadyStored(stored)),
            false => continues(record, &stored.text).then_some(Place::Extends(stored)),
        }
    };
    if let Some(place) = compare(id) {
        return place;
    }
    let (kind, original) = (Listing::KIND, original_id(id));
    let is_vacant = stored(store, id).is_none()
        && store.unreadable(kind, &kind.key(id)) != Some(Unreadable::Newer);
    if is_vacant && id == original {
        return Place::Vacant(id.to_owned());
    }
    // Two devices may have the same branch under different ids.
    let related = store.keys(&kind.key(original));
    let related = related.iter().filter_map(|key| kind.name(key));
    let branch = format!("{original}{BRANCH_SEPARATOR}{:08x}", checksum(&[record]));
    let vacant = Place::Vacant(if is_vacant { id.to_owned() } else { branch });
    related.filter(|other| original_id(other) == original).find_map(compare).unwrap_or(vacant)
}
