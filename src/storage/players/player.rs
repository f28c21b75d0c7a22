//! Someone who owns games, and how they are stored.

use crate::engine::Person;
use crate::storage::codec::{Unreadable, fields, list};
use crate::storage::kinds::{Entry, Kind};

/// How a player came to have an id. If two players list the same id, it belongs to the one whose
/// variant is declared first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::storage) enum Claim {
    /// It was made when they registered. Records that share such an id are the same person.
    Registered,
    /// They played under it before registering, on the device where it was made.
    Played,
    /// It came in a backup of another device's guest, who may or may not be the same person.
    Restored,
}

const CLAIMS: [Claim; 3] = [Claim::Registered, Claim::Played, Claim::Restored];

/// Whether a person can be chosen to play.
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

/// A registered person, or the guest.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// Their details; `None` for the guest.
    pub person: Option<Person>,
    pub(in crate::storage) status: Status,
    /// When the details were last entered, in milliseconds since 1970.
    pub(in crate::storage) changed: u64,
    pub(in crate::storage) claims: Vec<(Claim, String)>,
}

impl Player {
    /// Whether games and results with this owner `id` are theirs.
    pub fn owns(&self, id: &str) -> bool {
        self.claim_on(id).is_some()
    }

    /// The id that they registered with, which new games carry. The guest has none.
    pub fn registered_id(&self) -> Option<&str> {
        self.ids_claimed(Claim::Registered).next()
    }

    /// The id that their links carry: their oldest, so that it stays the same when they register.
    pub fn sender_id(&self) -> &str {
        self.ids().next().unwrap_or_default()
    }

    /// Their first name, or "Guest".
    pub fn first_name(&self) -> &str {
        self.person.as_ref().map_or("Guest", |person| person.given_name())
    }

    /// Whether they can be chosen to play, which someone who was removed can't.
    pub fn is_active(&self) -> bool {
        self.status == Status::Active
    }

    pub(in crate::storage) fn ids(&self) -> impl Iterator<Item = &str> {
        self.claims.iter().map(|(_, id)| id.as_str())
    }

    pub(super) fn ids_claimed(&self, wanted: Claim) -> impl Iterator<Item = &str> {
        self.claims.iter().filter(move |(claim, _)| *claim == wanted).map(|(_, id)| id.as_str())
    }

    pub(super) fn claim_on(&self, id: &str) -> Option<Claim> {
        self.claims.iter().find(|(_, own)| own == id).map(|(claim, _)| *claim)
    }

    /// Adds a `claim` on `id`, unless they already have an equal or stronger one.
    pub(in crate::storage) fn add_claim(&mut self, claim: Claim, id: &str) {
        match self.claims.iter_mut().find(|(_, own)| own == id) {
            Some((old, _)) => *old = claim.min(*old),
            None => self.claims.push((claim, id.to_owned())),
        }
    }

    /// Merges in another record of the same player. The later details win, and the player is active
    /// if either record is.
    pub(super) fn absorb(&mut self, other: Self) {
        other.claims.iter().for_each(|(claim, id)| self.add_claim(*claim, id));
        self.status = self.status.min(other.status);
        if (other.changed, other.details()) > (self.changed, self.details()) {
            (self.changed, self.person) = (other.changed, other.person);
        }
    }

    pub(super) fn details(&self) -> [&str; 3] {
        self.person.as_ref().map_or([""; 3], Person::details)
    }

    pub(in crate::storage) fn to_entry(&self) -> Entry {
        let marked = |(claim, id): &(Claim, String)| format!("{}{id}", *claim as usize);
        let ids = self.claims.iter().map(marked).collect::<Vec<_>>().join(" ");
        let Some(id) = self.registered_id() else {
            return Entry::new(Kind::Guest, "", &ids);
        };
        let (details, status) = (self.details().join("\t"), STATUSES[self.status as usize].1);
        Entry::new(Kind::Person, id, &format!("{details}\t{status}\t{}\t{ids}", self.changed))
    }
}

/// The player in the `body` of a [`Kind::Person`] or a [`Kind::Guest`].
pub(in crate::storage) fn decode(kind: Kind, body: &str) -> Result<Player, Unreadable> {
    let player = match kind {
        Kind::Guest => Player { claims: decode_claims(body)?, ..Player::default() },
        _ => {
            let [first, last, country, status, changed, ids] = fields(body)?;
            Player {
                person: Some(Person::new(first, last, country)?),
                status: STATUSES.iter().find(|it| it.1 == status).ok_or(Unreadable::Newer)?.0,
                changed: changed.parse()?,
                claims: decode_claims(ids)?,
            }
        }
    };
    let is_consistent = player.person.is_some() == player.registered_id().is_some();
    is_consistent.then_some(player).ok_or(Unreadable::Damaged)
}

fn decode_claims(field: &str) -> Result<Vec<(Claim, String)>, Unreadable> {
    let claim = |marked: &String| {
        let (digit, id) = marked.split_at_checked(1).ok_or(Unreadable::Damaged)?;
        let claim = CLAIMS.get(digit.parse::<usize>()?).ok_or(Unreadable::Newer)?;
        (!id.is_empty()).then(|| (*claim, id.to_owned())).ok_or(Unreadable::Damaged)
    };
    list(field).iter().map(claim).collect()
}
