//! Naming, joining and removing players.
//!
//! Games and results hold their player's id, so none of them is rewritten. Each change here takes
//! effect with one write, which either happens or does not.

use super::players::{Details, Player, Status};
use super::preferences::{Choices, SIGNATURE};
use super::raw::StorageFull;
use super::repair::{after_gaining_games, repair, tidy};
use super::store::{Store, Stored};

impl Store {
    /// Makes one player of all the `players`, gives them the `details` that were entered at the time
    /// `now`, and returns them. With no players, it adds a new one.
    ///
    /// # Errors
    /// If storage is full. Nothing has then changed.
    pub fn set_details(
        &self,
        players: &[Player],
        details: Details,
        now: u64,
    ) -> Result<Player, StorageFull> {
        repair(self)?;
        let (roster, mut joined) = (self.roster(), Player::default());
        // They are looked up again, as another tab may have changed them. Anyone who has the same
        // three details is the same player too.
        let is_same = |it: &&Player| it.details.is_same(&details) && !it.is_guest();
        let named = players.iter().filter_map(|player| roster.everyone().find(|it| it.is(player)));
        let players: Vec<&Player> = roster.everyone().filter(is_same).chain(named).collect();
        players.iter().for_each(|&player| joined.join(player.clone()));
        if joined.ids.is_empty() {
            joined.ids.push(self.new_id());
        }
        let joined = joined.with_details(details, now);
        self.write_now(&joined.to_entry())?;
        if players.contains(&roster.current()) {
            self.choose(&joined);
        }
        if players.contains(&roster.guest()) {
            self.remove(Choices::KIND, SIGNATURE);
        }
        if players.len() > 1 {
            after_gaining_games(self);
        }
        Ok(joined)
    }

    /// Removes `player`. Their games and results stay under their name, unless `with_games`. A game
    /// that they shared stays with the others who played it.
    ///
    /// # Errors
    /// If there is no room. Nothing has then changed.
    pub fn remove_player(&self, player: &Player, with_games: bool) -> Result<(), StorageFull> {
        repair(self)?;
        if let Some(player) = self.roster().find(player.id()).filter(|player| !player.is_guest()) {
            let status = if with_games { Status::Deleting } else { Status::Removed };
            self.write_now(&Player { status, ..player.clone() }.to_entry())?;
            tidy(self);
        }
        Ok(())
    }
}
