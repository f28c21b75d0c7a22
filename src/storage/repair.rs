//! Every write that only puts storage in order. Each can be stopped anywhere, and run again.

use super::deletion::delete_player;
use super::legacy;
use super::players::{Player, Status};
use super::raw::StorageFull;
use super::results::{self, temp};
use super::store::{Store, Stored};

/// Converts the values in earlier formats, and tidies.
///
/// # Errors
/// If anything is still unsaved. The store then shows the converted values from memory.
pub fn repair(store: &Store) -> Result<(), StorageFull> {
    store.refresh();
    if !store.problems().full {
        legacy::upgrade_device(store);
        tidy(store);
    }
    if store.problems().full { Err(StorageFull) } else { Ok(()) }
}

/// Follows a change by which a player has gained games: a restore, or joining two players. That
/// change has taken effect, whether or not there is room for this.
pub(super) fn after_gaining_games(store: &Store) {
    tidy(store);
    results::reconcile(store);
}

/// The part of [`repair`] that is quick enough for every page. It sets aside damaged values, removes
/// stray temp scores, leaves one record for each player, and finishes deleting anyone.
pub fn tidy(store: &Store) {
    store.set_aside_damaged();
    temp::remove_stray(store);
    for player in store.roster().everyone().filter(|player| !player.ids.is_empty()) {
        if store.problems().full || store.write_now(&player.to_entry()).is_err() {
            continue;
        }
        player.ids[1..].iter().for_each(|id| store.remove(Player::KIND, id));
        if player.status == Status::Deleting {
            delete_player(store, player);
        }
    }
}
