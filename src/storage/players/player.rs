//! Someone who has sat at a table, and how they are stored.

use crate::engine::details::Details;
use crate::storage::codec::{Unreadable, fields};
use crate::storage::store::{Entry, Scope, Store, Stored};

/// Whether a player can be chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::storage) enum Status {
    #[default]
    Active,
    /// They were removed, and their games and scores stay under their name.
    Removed,
    /// They were removed with their games and scores, which are not all deleted yet.
    Deleting,
}

/// Each status is stored as one letter, so that removing someone works even when storage is full.
const STATUSES: [(Status, &str); 3] =
    [(Status::Active, "a"), (Status::Removed, "r"), (Status::Deleting, "d")];

/// Someone who plays on this device. The default is a guest who has not sat at a table yet.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// What they are called.
    pub details: Details,
    pub(in crate::storage) status: Status,
    /// When the details were last entered, in milliseconds since 1970.
    pub(in crate::storage) changed: u64,
    /// Their id, and then those of any players who turned out to be the same person.
    pub(in crate::storage) ids: Vec<String>,
}

impl Player {
    /// A new player with this `id` and these `details`.
    pub fn new(id: String, details: Details) -> Self {
        Self { details, ids: vec![id], ..Self::default() }
    }

    /// The same player, active, with the `details` that were entered at the time `now`.
    #[must_use]
    pub fn with_details(self, details: Details, now: u64) -> Self {
        // A correction has to win over the details before it, even if the clock has gone back.
        let changed = now.max(self.changed.saturating_add(1));
        Self { details, changed, ..self.returning() }
    }

    /// The same player, active again if they had been removed.
    #[must_use]
    pub fn returning(self) -> Self {
        Self { status: Status::Active, ..self }
    }

    /// The id that their new games, results and links carry.
    pub fn id(&self) -> &str {
        self.ids.first().map_or("", String::as_str)
    }

    /// Whether `id` is one of theirs.
    pub fn has_id(&self, id: &str) -> bool {
        self.ids.iter().any(|own| own == id)
    }

    /// Whether they are the `other` player, who may have been read at another time.
    pub fn is(&self, other: &Self) -> bool {
        self.ids.iter().any(|id| other.has_id(id)) || self.is_guest() && other.is_guest()
    }

    /// Whether they have no name yet.
    pub fn is_guest(&self) -> bool {
        self.details.is_guest()
    }

    /// Their first name, or "Guest".
    pub fn first_name(&self) -> &str {
        self.details.first_name()
    }

    /// Whether they can be chosen to play, which someone who was removed can't.
    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    /// Makes them one player with `other`. This is the only way in which anything changes hands.
    /// The later details win, and the player is active if either was.
    pub(in crate::storage) fn join(&mut self, mut other: Self) {
        other.ids.retain(|id| !self.has_id(id));
        self.ids.append(&mut other.ids);
        self.status = self.status.min(other.status);
        if (other.changed, &other.details) > (self.changed, &self.details) {
            (self.changed, self.details) = (other.changed, other.details);
        }
    }

    pub(in crate::storage) fn to_entry(&self) -> Entry {
        Entry::new(self.id(), self)
    }
}

impl Stored for Player {
    const PREFIX: &str = "parlour.player.";
    const VERSION: u32 = 1;
    const SCOPE: Scope = Scope::Everyone;

    fn encode(&self) -> String {
        let (details, status) = (self.details.texts().join("\t"), STATUSES[self.status as usize].1);
        format!("{details}\t{status}\t{}\t{}", self.changed, self.ids.join(" "))
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [first, last, country, status, changed, ids] = fields(body)?;
        let id = |id: &str| (!id.is_empty()).then(|| id.to_owned()).ok_or(Unreadable::Damaged);
        Ok(Self {
            details: Details::new([first, last, country])?,
            status: STATUSES.iter().find(|it| it.1 == status).ok_or(Unreadable::Newer)?.0,
            changed: changed.parse()?,
            ids: ids.split(' ').map(id).collect::<Result<_, _>>()?,
        })
    }

    fn merge(self, store: &Store, name: &str) -> Option<Entry> {
        let stored = store.read::<Self>(name);
        let mut joined = stored.clone().unwrap_or_else(|| self.clone());
        joined.join(self);
        (Some(&joined) != stored.as_ref()).then(|| Entry::new(name, &joined))
    }
}
