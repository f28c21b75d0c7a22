//! The players on a device, the current one, and the values that belong to each.

mod player;
mod roster;

pub use crate::engine::details::Details;
pub use player::Player;
pub(super) use player::Status;
pub use roster::Roster;

use super::store::{Store, Stored, stored_text};
use crate::sort::sort_by_key;
use std::cmp::Reverse;

stored_text! {
    /// An id of the current player.
    CurrentPlayer, "parlour.player", 3, Everyone
}

impl Store {
    /// Everyone on this device.
    pub fn roster(&self) -> Roster {
        let names = self.names(Player::KIND);
        let mut records: Vec<Player> = names.iter().filter_map(|name| self.read(name)).collect();
        // Of two records of one player, the one with more ids was written later.
        sort_by_key(&mut records, |it| (Reverse(it.ids.len()), it.id().to_owned()));
        Roster::new(records, self.read("").map(|CurrentPlayer(id)| id).unwrap_or_default())
    }

    /// The current player.
    pub fn player(&self) -> Player {
        self.roster().current().clone()
    }

    /// `player` with an id. Only a guest who has not sat at a table lacks one, and gets it here.
    pub fn with_id(&self, mut player: Player) -> Player {
        if player.ids.is_empty() {
            player.ids.push(self.new_id());
            self.write(player.id(), &player);
        }
        player
    }

    /// Makes `player` the current player, and returns them with an id.
    pub fn choose(&self, player: &Player) -> Player {
        let player = self.with_id(player.clone());
        if !self.read("").is_some_and(|CurrentPlayer(id)| player.has_id(&id)) {
            self.write("", &CurrentPlayer(player.id().to_owned()));
        }
        player
    }

    /// The current player, who is about to sit at a table. They are chosen by id, so that a guest
    /// who then gives a name stays the current player.
    pub fn player_with_id(&self) -> Player {
        self.choose(&self.player())
    }

    /// The value about `subject` that `player` has.
    pub(super) fn value_of<T: Stored>(&self, player: &Player, subject: &str) -> Option<T> {
        let values = player.ids.iter().filter_map(|id| self.read::<T>(&owned_name(subject, id)));
        values.reduce(|kept, other| if other.replaces(&kept) { other } else { kept })
    }

    /// Every value of one type that `player` has, with its subject, in order of subject.
    pub(super) fn values_of<T: Stored>(&self, player: &Player) -> Vec<(String, T)> {
        let names = self.names(T::KIND);
        let own = names.iter().map(|name| split_owned_name(name)).filter(|it| player.has_id(it.1));
        let mut subjects: Vec<&str> = own.map(|(subject, _)| subject).collect();
        sort_by_key(&mut subjects, |subject| *subject);
        subjects.dedup();
        let with_value = |subject: &str| Some((subject.into(), self.value_of(player, subject)?));
        subjects.into_iter().filter_map(with_value).collect()
    }
}

/// The name of a value about `subject`, such as a date, that belongs to the player with this `id`.
pub(super) fn owned_name(subject: &str, id: &str) -> String {
    [subject, id].join(".")
}

/// The subject and the player's id in an [`owned_name`].
pub(super) fn split_owned_name(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}
