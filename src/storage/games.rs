//! Reading games.

use super::branches::GAME;
use super::{Listing, SavedGame, Store};

impl Store {
    /// The key of the game with this `id`, which another tab's writes are announced under.
    pub fn game_key(id: &str) -> String {
        GAME.key(id)
    }

    /// Whether a game's `key` lost its `value` because it was deleted, and not set aside.
    pub fn was_deleted(key: &str, value: &str) -> bool {
        GAME.fault(key, value).is_none()
    }

    /// The game with this `id`, replayed, under the name that its player has now.
    pub fn game(&self, id: &str) -> Option<SavedGame> {
        self.read(&GAME, id, |body| {
            let listing = Listing::decode(id, body)?;
            let player = self.owner(&listing.owner);
            SavedGame::replay(listing.corrected(player.person))
        })
    }

    /// The game with this `id`, not replayed.
    pub fn listing(&self, id: &str) -> Option<Listing> {
        self.read(&GAME, id, |body| Listing::decode(id, body))
    }

    /// Everyone's games, the one last played first.
    pub fn listings(&self) -> Vec<Listing> {
        let ids = self.names(&GAME);
        let games = ids.iter().filter_map(|id| self.listing(id)).collect();
        crate::order::sorted(games, |game| (!game.played, !game.started))
    }
}
