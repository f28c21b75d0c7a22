//! Deleting games and players. A game is deleted when none of its players keeps it.

use super::games::{CurrentGame, Listing};
use super::kinds::KINDS;
use super::players::{CurrentPlayer, Player, owned_name, split_owned_name};
use super::results::reviews::Reviewed;
use super::store::{Entry, Scope, Store, Stored};

impl Store {
    /// Removes `games` from the history of `player`. The results that they earned stay.
    pub fn remove_from_history(&self, player: &Player, games: &[Listing]) {
        let roster = self.roster();
        for Listing { id, .. } in games {
            let Some(mut game) = self.read::<Listing>(id) else { continue };
            game.id.clone_from(id);
            let pointers = self.pointers_to(&game, player);
            pointers.iter().for_each(|name| self.remove(CurrentGame::KIND, name));
            player.ids.iter().for_each(|own| self.remove(Reviewed::KIND, &owned_name(id, own)));
            game.seats.iter_mut().for_each(|seat| seat.ids.retain(|id| !player.has_id(id)));
            match roster.everyone().any(|keeper| game.seat_of(keeper).is_some()) {
                true => self.queue(Entry::new(id, &game), None),
                false => self.remove(Listing::KIND, id),
            }
        }
        self.flush();
    }
}

/// Deletes `player` with everything of theirs. Their record goes last, so it can be run again.
pub(super) fn delete_player(store: &Store, player: &Player) {
    for kind in KINDS.into_iter().filter(|kind| kind.scope == Scope::Player) {
        let names = store.names(kind);
        let theirs = names.iter().filter(|name| player.has_id(split_owned_name(name).1));
        theirs.for_each(|name| store.remove(kind, name));
    }
    let mut games = store.listings();
    games.retain(|game| game.seat_of(player).is_some());
    store.remove_from_history(player, &games);
    if !store.problems().full {
        if store.read("").is_some_and(|CurrentPlayer(id)| player.has_id(&id)) {
            store.remove(CurrentPlayer::KIND, "");
        }
        store.remove(Player::KIND, player.id());
    }
}
