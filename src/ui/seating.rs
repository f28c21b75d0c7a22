//! Which player a name means, when people sit down at a table.

use crate::engine::{EntryError, Name};
use crate::storage::{Details, Player, Roster, Store};
use crate::unicode::folded;

/// The people at a table, in the order of their seats, as they are added by name.
pub struct Seating<'a> {
    store: &'a Store,
    roster: Roster,
    /// The name that the game seats a player under, given their own.
    seat_name: fn(&Name) -> String,
    /// Those who have a seat so far. Someone new is not stored until the game begins.
    pub players: Vec<Player>,
}

impl<'a> Seating<'a> {
    /// An empty table for the players in `store`, in a game that shortens names to `seat_name`.
    pub fn new(store: &'a Store, seat_name: fn(&Name) -> String) -> Self {
        Self { store, roster: store.roster(), seat_name, players: Vec::new() }
    }

    /// Everyone on the device.
    pub fn roster(&self) -> &Roster {
        &self.roster
    }

    /// The name that `player` would sit under.
    pub fn name_of(&self, player: &Player) -> String {
        player.details.name().map_or(player.first_name().to_owned(), |it| (self.seat_name)(&it))
    }

    /// Whether `typed` could mean `player`.
    pub fn is_called(&self, player: &Player, typed: &str) -> bool {
        player.details.is_called(typed) || folded(&self.name_of(player)) == folded(typed)
    }

    /// Whether `player` has a seat.
    pub fn has(&self, player: &Player) -> bool {
        self.players.iter().any(|seated| seated.is(player))
    }

    /// The player who is called `typed` and has no seat yet, if there is one. Of several, it is the
    /// one with the id `chosen`.
    ///
    /// # Errors
    /// If everyone of that name has a seat, or several have none and none of them is chosen.
    pub fn find(&self, typed: &str, chosen: &str) -> Result<Option<Player>, EntryError> {
        let is_called = |player: &&Player| self.is_called(player, typed);
        let free: Vec<_> =
            self.roster.active().filter(is_called).filter(|it| !self.has(it)).collect();
        match (free.iter().find(|player| player.has_id(chosen)), free.as_slice()) {
            (Some(&player), _) | (None, &[player]) => Ok(Some(player.clone())),
            (None, []) if self.players.iter().any(|it| is_called(&it)) => {
                Err(EntryError::NameTaken)
            }
            (None, []) => Ok(None),
            (None, _) => Err(EntryError::NameShared),
        }
    }

    /// Someone new who is called `typed`.
    pub fn newcomer(&self, typed: &str) -> Player {
        Player::new(self.store.new_id(), Details::of_name(typed))
    }

    /// Seats the player who is called `typed`, or else someone new, and returns them.
    ///
    /// # Errors
    /// As for [`find`](Self::find).
    pub fn add(&mut self, typed: &str, chosen: &str) -> Result<Player, EntryError> {
        let player = self.find(typed, chosen)?.unwrap_or_else(|| self.newcomer(typed));
        self.players.push(player.clone());
        Ok(player)
    }
}

/// The whole of `name`, for a game that has room for it.
pub fn whole_name(name: &Name) -> String {
    name.as_str().to_owned()
}
