//! A person's place in a game.

use crate::storage::players::{Player, Roster};

/// A person's place in a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Seat {
    /// The id of whoever keeps the game from this seat, unless they have deleted it. There are two
    /// if a guest's game was given to one player here and to another on another device.
    pub(in crate::storage) ids: Vec<String>,
    /// Who that is now. It is looked up, not stored.
    pub player: Option<Player>,
}

impl Seat {
    /// The seat of `player`.
    pub fn of(player: Player) -> Self {
        Self { ids: vec![player.id().to_owned()], player: Some(player) }
    }

    /// Whether it is the seat of `player`.
    pub fn holds(&self, player: &Player) -> bool {
        self.ids.iter().any(|id| player.has_id(id))
    }

    pub(in crate::storage) fn add_id(&mut self, id: &str) {
        if !id.is_empty() && self.ids.iter().all(|own| own != id) {
            self.ids.push(id.to_owned());
        }
    }

    pub(super) fn look_up(&mut self, roster: &Roster) {
        let current = Some(roster.current()).filter(|player| self.holds(player));
        self.player = current.or_else(|| self.ids.iter().find_map(|id| roster.find(id))).cloned();
    }

    pub(super) fn encode(&self) -> String {
        self.ids.join("+")
    }

    pub(super) fn decode(text: &str) -> Self {
        Self { ids: text.split_terminator('+').map(str::to_owned).collect(), player: None }
    }
}
