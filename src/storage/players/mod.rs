//! Registering, correcting, removing and choosing players.
//!
//! Every game and result carries the random id of its owner, and that id is never rewritten. A
//! player's record lists their ids. So each change here takes effect with one write, which either
//! happens or does not.

mod player;
mod roster;

pub use player::Player;
pub(super) use player::{Claim, Status, decode};
pub use roster::Roster;
pub(super) use roster::join_people;

use super::kinds::{Entry, Kind, split_owned_name};
use super::{StorageFull, Store, repair};
use crate::engine::Person;

/// The name of the [`Kind::Device`] value that holds the id which the guest's new games carry.
const GUEST_ID: &str = "guest";

impl Store {
    /// Everyone on this device.
    pub fn roster(&self) -> Roster {
        Roster::new(records(self), self.body(Kind::CurrentPlayer, "").unwrap_or_default())
    }

    /// The current player.
    pub fn player(&self) -> Player {
        self.roster().current().clone()
    }

    /// The id to put on whatever the current player starts now. A guest without one gets a `new_id`.
    pub fn owner_id(&self, new_id: &dyn Fn() -> String) -> String {
        let mut player = self.player();
        let guest_id = self.body(Kind::Device, GUEST_ID).filter(|id| player.owns(id));
        if let Some(id) = player.registered_id().map(str::to_owned).or(guest_id) {
            return id;
        }
        let id = new_id();
        player.add_claim(Claim::Played, &id);
        self.queue(player.to_entry(), None);
        self.write(Kind::Device, GUEST_ID, &id);
        id
    }

    /// Makes the guest's next game use a new id. Making a backup calls this: whoever restores it
    /// may register and take over the games in it, but must not get the guest's later games too.
    pub(super) fn retire_guest_id(&self) {
        self.remove(Kind::Device, GUEST_ID);
    }

    /// Makes `player` the current player.
    pub fn switch_player(&self, player: &Player) {
        self.write(Kind::CurrentPlayer, "", player.registered_id().unwrap_or_default());
    }

    /// Registers `person` under the new `id` at the time `now`, and makes them the current player.
    /// If the guest was playing, the guest's games and results become theirs.
    ///
    /// # Errors
    /// If storage is full. Nothing has then changed.
    pub fn register(&self, id: &str, person: &Person, now: u64) -> Result<(), StorageFull> {
        repair(self)?;
        let guest = Some(self.player()).filter(|player| player.person.is_none());
        let (was_guest, mut player) = (guest.is_some(), guest.unwrap_or_default());
        player.add_claim(Claim::Registered, id);
        self.switch_player(&save_details(self, player, person, now)?);
        if was_guest {
            self.forget_signature();
        }
        Ok(())
    }

    /// Registers `person`, who has played as a friend under `friend_ids`, as [`Store::register`] does.
    /// The guest keeps their games, and the current player does not change.
    ///
    /// # Errors
    /// If there is no room. Nothing has then changed.
    pub fn register_friend(
        &self,
        id: &str,
        friend_ids: &[String],
        person: &Person,
        now: u64,
    ) -> Result<(), StorageFull> {
        repair(self)?;
        let (mut player, roster) = (Player::default(), self.roster());
        for friend_id in friend_ids.iter().filter(|id| roster.owner(id).is_none()) {
            player.add_claim(Claim::Played, friend_id);
        }
        player.add_claim(Claim::Registered, id);
        save_details(self, player, person, now).map(drop)
    }

    /// Gives whoever has this `id` the details of `person`, at the time `now`. If someone else has
    /// those details, the two become one person.
    ///
    /// # Errors
    /// If there is no room. Nothing has then changed.
    pub fn correct(&self, id: &str, person: &Person, now: u64) -> Result<(), StorageFull> {
        repair(self)?;
        match self.roster().owner(id).filter(|player| player.person.is_some()) {
            Some(player) => save_details(self, player.clone(), person, now).map(drop),
            None => Ok(()),
        }
    }

    /// Removes whoever has this `id`. Their games and results stay under their name, unless
    /// `with_play`. A game that they shared stays with the others who played it.
    ///
    /// # Errors
    /// If there is no room. Nothing has then changed.
    pub fn remove_person(&self, id: &str, with_play: bool) -> Result<(), StorageFull> {
        repair(self)?;
        if let Some(player) = self.roster().owner(id).filter(|player| player.person.is_some()) {
            let status = if with_play { Status::Deleting } else { Status::Removed };
            save_record(self, &Player { status, ..player.clone() })?;
            // The removal has taken effect. Whatever fails here is finished at the next start.
            let _ = finish_changes(self);
        }
        Ok(())
    }
}

/// Every stored record of a player.
pub(super) fn records(store: &Store) -> Vec<Player> {
    let names = store.names(Kind::Person).into_iter().map(|name| (Kind::Person, name));
    let read = |(kind, name): (Kind, String)| store.read(kind, &name, |body| decode(kind, body));
    names.chain([(Kind::Guest, String::new())]).filter_map(read).collect()
}

/// The record `new` joined with the `old` body under the same key, if that adds anything.
pub(super) fn merge(new: Entry, old: &str) -> Option<Entry> {
    let mut player = decode(new.kind, old).ok()?;
    player.absorb(decode(new.kind, &new.body).ok()?);
    Some(player.to_entry()).filter(|merged| merged.body != old)
}

/// Stores `player` with the details of `person`, joined with anyone who has those already.
fn save_details(
    store: &Store,
    mut player: Player,
    person: &Person,
    now: u64,
) -> Result<Player, StorageFull> {
    if let Some(mut same) = store.roster().with_details(person).cloned() {
        same.absorb(player);
        player = same;
    }
    // A correction has to win over the details before it, even if the clock has gone back.
    player.changed = now.max(player.changed.saturating_add(1));
    player.person = Some(person.clone());
    save_record(store, &player)?;
    let _ = finish_changes(store);
    Ok(player)
}

fn save_record(store: &Store, player: &Player) -> Result<(), StorageFull> {
    let entry = player.to_entry();
    match store.body(entry.kind, &entry.name) {
        Some(stored) if stored == entry.body => Ok(()),
        _ if store.prepare_key(entry.kind, &entry.key()) => {
            store.set_key(&entry.key(), &entry.value())
        }
        _ => Err(StorageFull),
    }
}

/// Does the writes that follow a change to players: leaves one record for each, and deletes the
/// games and results of anyone who was removed with them.
///
/// # Errors
/// If storage is full. It can be run again.
pub fn finish_changes(store: &Store) -> Result<(), StorageFull> {
    let roster = store.roster();
    if roster.guest().claims.is_empty() && store.body(Kind::Guest, "").is_some() {
        store.remove(Kind::Guest, "");
    }
    for player in roster.everyone().filter(|player| !player.claims.is_empty()) {
        save_record(store, player)?;
        for duplicate in player.ids_claimed(Claim::Registered).skip(1) {
            store.remove(Kind::Person, duplicate);
        }
    }
    let mut deleted = roster.everyone().filter(|player| player.status == Status::Deleting);
    deleted.try_for_each(|player| delete(store, player))
}

fn delete(store: &Store, player: &Player) -> Result<(), StorageFull> {
    for kind in Kind::OWNED {
        let names = store.names(kind);
        let theirs = names.iter().filter(|name| player.owns(split_owned_name(name).1));
        theirs.for_each(|name| store.remove(kind, name));
    }
    let mut games = store.listings();
    games.retain(|game| game.seat_of(player).is_some());
    store.remove_from_history(player, &games);
    if store.problems().full {
        return Err(StorageFull);
    }
    if store.body(Kind::CurrentPlayer, "").is_some_and(|id| player.owns(&id)) {
        store.remove(Kind::CurrentPlayer, "");
    }
    store.remove(Kind::Person, player.registered_id().unwrap_or_default());
    Ok(())
}
