//! Everyone on a device, worked out from their stored records. Nothing here touches storage.

use super::player::Player;
use crate::sort::sort_by_key;

/// Everyone who has sat at a table on this device. Each id belongs to exactly one of them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Roster {
    /// In order of name, and then the guest.
    players: Vec<Player>,
    /// An id of the current player.
    chosen: String,
}

impl Roster {
    /// Joins the `records` that share an id or have the same details. The earlier one's id leads.
    pub(in crate::storage) fn new(records: Vec<Player>, chosen: String) -> Self {
        let mut players: Vec<Player> = Vec::new();
        for mut record in records.into_iter().chain([Player::default()]) {
            let is_shared = |it: &Player, other: &Player| it.ids.iter().any(|id| other.has_id(id));
            let mut place = players.len();
            while let Some(index) = players.iter().rposition(|it| is_shared(it, &record)) {
                let later = std::mem::replace(&mut record, players.remove(index));
                record.join(later);
                place = index;
            }
            players.insert(place.min(players.len()), record);
        }
        // Details are compared last, because an outdated record may have some that are now another's.
        sort_by_key(&mut players, |player| (player.is_guest(), player.details.key()));
        players.dedup_by(|later, earlier| {
            let is_same = earlier.details.is_same(&later.details);
            is_same.then(|| earlier.join(std::mem::take(later))).is_some()
        });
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
        self.find(&self.chosen).filter(|player| player.is_active()).unwrap_or(self.guest())
    }

    /// The player who has no name yet.
    pub fn guest(&self) -> &Player {
        &self.players[self.players.len() - 1]
    }

    /// The player who has this `id`.
    pub fn find(&self, id: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.has_id(id))
    }
}
