//! Everyone on a device, worked out from their stored records. Nothing here touches storage.

use super::{Claim, Player};
use crate::engine::Person;
use crate::sort::sort_by_key;

/// Everyone who owns something on this device. Each id belongs to exactly one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// Everyone who has registered, in order of name, and then the guest.
    players: Vec<Player>,
    /// An id of the current player, or an empty string.
    chosen: String,
}

impl Roster {
    pub(in crate::storage) fn new(records: Vec<Player>, chosen: String) -> Self {
        let claimants = combine(records, is_same_record);
        let mut players = claimants.clone();
        for (player, claimant) in players.iter_mut().zip(&claimants) {
            player.claims.retain(|(_, id)| {
                let rank = claim_rank(claimant, id);
                claimants.iter().filter_map(|other| claim_rank(other, id)).min() == rank
            });
        }
        Self { players, chosen }
    }

    /// Everyone, including those who were removed, in order of name, and then the guest.
    pub fn everyone(&self) -> impl Iterator<Item = &Player> {
        self.players.iter()
    }

    /// Everyone who can be chosen to play, in order of name, and then the guest.
    pub fn active(&self) -> impl Iterator<Item = &Player> {
        self.players.iter().filter(|player| player.is_active())
    }

    /// The current player.
    pub fn current(&self) -> &Player {
        self.owner(&self.chosen).filter(|player| player.is_active()).unwrap_or(self.guest())
    }

    /// The guest.
    pub fn guest(&self) -> &Player {
        &self.players[self.players.len() - 1]
    }

    /// The player who owns `id`. It is `None` if the id is empty, or an unregistered friend's.
    pub fn owner(&self, id: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.owns(id))
    }

    /// The details of whoever has this `id`, if they have registered.
    pub fn person(&self, id: &str) -> Option<&Person> {
        self.owner(id)?.person.as_ref()
    }

    /// Whoever has exactly the details of `person`, even if they have been removed.
    pub fn with_details(&self, person: &Person) -> Option<&Player> {
        self.players.iter().find(|player| player.person.as_ref() == Some(person))
    }

    /// Of two ids that two copies of a game give for one seat, the one to keep.
    pub(in crate::storage) fn better_id<'a>(&self, one: &'a str, other: &'a str) -> &'a str {
        let rank = |id: &'a str| {
            let claim = self.owner(id).map(|it| (it.person.is_none(), it.claim_on(id)));
            (id.is_empty(), claim.is_none(), claim, id)
        };
        std::cmp::min_by_key(one, other, |&id| rank(id))
    }
}

/// Ranks the claim of `player` on `id`. The lowest rank owns the id: first by claim, then people
/// before the guest. The last part breaks ties in the same way on every device.
fn claim_rank<'a>(player: &'a Player, id: &str) -> Option<(Claim, bool, Option<&'a str>)> {
    let tie_break = player.ids_claimed(Claim::Registered).min();
    Some((player.claim_on(id)?, player.person.is_none(), tie_break))
}

/// One record for each player, including the guest: records that share a registered id are joined,
/// and after that, people with the same details.
pub(in crate::storage) fn join_people(records: Vec<Player>) -> Vec<Player> {
    combine(combine(records, is_same_record), |one, other| one.person == other.person)
}

fn is_same_record(one: &Player, other: &Player) -> bool {
    let is_shared = |id| other.claim_on(id) == Some(Claim::Registered);
    one.person.is_none() && other.person.is_none()
        || one.ids_claimed(Claim::Registered).any(is_shared)
}

/// Joins the `records` for which `is_same` holds. People come in order of name, then the guest.
fn combine(records: Vec<Player>, is_same: fn(&Player, &Player) -> bool) -> Vec<Player> {
    let mut players = vec![Player::default()];
    for mut record in records {
        while let Some(index) = players.iter().position(|player| is_same(player, &record)) {
            let mut earlier = players.remove(index);
            earlier.absorb(record);
            record = earlier;
        }
        players.push(record);
    }
    sort_by_key(&mut players, order);
    players
}

fn order(player: &Player) -> (bool, [String; 3], Option<String>) {
    let id = player.registered_id().map(str::to_owned);
    (player.person.is_none(), player.details().map(str::to_owned), id)
}
