//! Saving, listing and deleting games, and each player's current game in each slot.

mod branches;
mod saved_game;

pub(super) use branches::{merge, original_id};
pub use saved_game::{Listing, SavedGame, Slot};

use super::kinds::{DAMAGED, Entry, Kind, PREFIX, owned_name, split_owned_name};
use super::results::daily;
use super::{Player, Roster, Store};
use crate::engine::{Record, continues, renamed};
use crate::sort::sort_by_key;
use branches::{Place, place};
use std::cmp::Reverse;

/// The result of saving a game.
#[derive(Debug, PartialEq, Eq)]
pub enum SaveOutcome {
    /// The game is stored as it was given. Its id is new if another tab had made different moves.
    Done(SavedGame),
    /// Storage had this instead: the same game with more moves, or with a corrected name.
    Superseded(SavedGame),
    /// The game has been deleted, and saving it would have brought it back.
    Deleted,
}

impl Store {
    /// The game with this `id`. Its moves are replayed to rebuild its state.
    pub fn game(&self, id: &str) -> Option<SavedGame> {
        let roster = self.roster();
        self.read(Kind::Game, id, |body| {
            up_to_date(self, &roster, Listing::decode(id, body)?).replay()
        })
    }

    /// The summary of the game with this `id`. This is cheap, as no moves are replayed.
    pub fn listing(&self, id: &str) -> Option<Listing> {
        Some(up_to_date(self, &self.roster(), stored(self, id)?))
    }

    /// Every player's games, most recently played first.
    pub fn listings(&self) -> Vec<Listing> {
        let (ids, roster) = (self.names(Kind::Game), self.roster());
        let games = ids.iter().filter_map(|id| Some(up_to_date(self, &roster, stored(self, id)?)));
        let mut games: Vec<Listing> = games.collect();
        sort_by_key(&mut games, |game| Reverse((game.played, game.started)));
        games
    }

    /// Whether the game with this `id` is stored and unfinished.
    pub fn is_open(&self, id: &str) -> bool {
        stored(self, id).is_some_and(|game| game.verdict.is_none())
    }

    /// The current game of `player` in `slot`: one in progress, or one whose result is unseen.
    pub fn current_game(&self, slot: Slot, player: &Player) -> Option<Listing> {
        let ids =
            player.ids().filter_map(|id| self.body(Kind::CurrentGame, &owned_name(slot.0, id)));
        let games = ids.filter_map(|id| self.listing(&id));
        let own = games.filter(|game| game.slot() == slot && game.seat_of(player).is_some());
        own.max_by_key(|game| (game.verdict.is_none(), game.played))
    }

    /// The current game of `player` in `slot`, unless it is over.
    pub fn in_progress(&self, slot: Slot, player: &Player) -> Option<Listing> {
        self.current_game(slot, player).filter(|game| game.verdict.is_none())
    }

    /// Whether `game` is the current game of any of its owners. If not, and unfinished, it is abandoned.
    pub fn is_current_game(&self, game: &Listing) -> bool {
        !current_game_names(self, game).is_empty()
    }

    /// The player for whom `game` would be started or resumed: the current player if they own it,
    /// and otherwise the first owner who has not deleted it.
    pub fn resuming_player(&self, game: &Listing) -> Option<Player> {
        let roster = self.roster();
        let current = Some(roster.current()).filter(|player| game.seat_of(player).is_some());
        current.or_else(|| game.owners.iter().find_map(|id| roster.owner(id))).cloned()
    }

    /// Saves `game` and makes it its player's current one. Returns it as it is then stored.
    pub fn begin(&self, game: SavedGame) -> SavedGame {
        // Another tab may have begun the first try at a daily deal since this game was prepared.
        let counts = up_to_date(self, &self.roster(), game.listing()).counts;
        let game = SavedGame { counts, ..game };
        let game = match write(self, &game.record.clone(), game.clone()) {
            SaveOutcome::Done(game) | SaveOutcome::Superseded(game) => game,
            SaveOutcome::Deleted => game,
        };
        make_current(self, &game.listing());
        game
    }

    /// Saves `game`, which is the record `before` plus any new moves. No stored move is
    /// overwritten.
    pub fn save(&self, before: &Record, game: SavedGame) -> SaveOutcome {
        self.merge_conflicts();
        let key = Kind::Game.key(&game.id);
        let is_set_aside = || !self.keys_starting(&key.replacen(PREFIX, DAMAGED, 1)).is_empty();
        if self.value(&key).is_none() && !is_set_aside() {
            return SaveOutcome::Deleted;
        }
        write(self, before, game)
    }

    /// Keeps the moves of a game if another tab has replaced the value `old` under `key` with a
    /// `new` one that lacks them.
    ///
    /// Browsers do not lock localStorage, so two tabs can each write before seeing the other's write.
    pub fn keep_overwritten(&self, key: &str, old: &str, new: &str) {
        let decode =
            |value| Listing::decode(Kind::Game.name(key)?, Kind::Game.body(key, value).ok()?).ok();
        if let (Some(old), Some(new)) = (decode(old), decode(new))
            && !continues(&new.record, &old.record)
            && self.value(key).is_some()
        {
            self.add(Entry::new(
                Kind::Game,
                &new.id,
                &Listing { owners: new.owners, ..old }.encode(),
            ));
        }
    }

    /// Stops `game` from being anyone's current game. It stays in the history.
    pub fn clear_current_game(&self, game: &Listing) {
        current_game_names(self, game).iter().for_each(|name| self.remove(Kind::CurrentGame, name));
    }

    /// Removes `games` from the history of `player`. The results that they earned stay.
    ///
    /// A game is deleted from storage once all of its owners have removed it.
    pub fn remove_from_history(&self, player: &Player, games: &[Listing]) {
        let roster = self.roster();
        for mut game in games.iter().filter_map(|game| stored(self, &game.id)) {
            let live = current_game_names(self, &game);
            for id in game.owners.iter_mut().filter(|id| player.owns(id)) {
                self.remove(Kind::Review, &owned_name(&game.id, id));
                let own = live.iter().filter(|name| split_owned_name(name).1 == id);
                own.for_each(|name| self.remove(Kind::CurrentGame, name));
                id.clear();
            }
            match game.owners.iter().any(|id| roster.owner(id).is_some()) {
                true => self.queue(Entry::new(Kind::Game, &game.id, &game.encode()), None),
                false => self.remove(Kind::Game, &game.id),
            }
        }
        self.flush();
    }
}

/// The game with this `id`, exactly as it is stored.
fn stored(store: &Store, id: &str) -> Option<Listing> {
    store.read(Kind::Game, id, |body| Listing::decode(id, body))
}

/// `game`, updated with what can change after it is stored: its players' names, and whether it is
/// the first try at a daily deal.
fn up_to_date(store: &Store, roster: &Roster, mut game: Listing) -> Listing {
    let new_name = |id: &String| {
        let player = roster.owner(id).filter(|player| player.changed >= game.started)?;
        Some(player.person.as_ref()?.full_name())
    };
    let names: Vec<_> = game.owners.iter().map(new_name).collect();
    if let Some((setup, record)) = renamed(&game.setup, &game.record, &names) {
        (game.setup, game.record) = (setup, record);
    }
    if let Some(host) = roster.owner(&game.owners[0]) {
        game.host.clone_from(&host.person);
        game.counts = game.counts && !daily::has_other_first_try(store, host, &game);
    }
    game
}

fn write(store: &Store, before: &Record, game: SavedGame) -> SaveOutcome {
    let mut listing = game.listing();
    let mut place = place(store, &listing.id, &listing.record);
    // Another tab has played further from `before`. This tab only lagged behind, so it takes the
    // stored game instead of starting a branch for its one new move.
    if let Place::Vacant(_) = place
        && let Some(ahead) = stored(store, &listing.id)
        && continues(&ahead.record, &before.to_string())
    {
        place = Place::AlreadyStored(ahead);
    }
    match place {
        // Keep the stored owners, as one of them may have deleted the game from their history
        // meanwhile.
        Place::Extends(stored) => (listing.id, listing.owners) = (stored.id, stored.owners),
        Place::Vacant(id) => {
            listing.owners = stored(store, &listing.id).map_or(listing.owners, |it| it.owners);
            listing.id = id;
        }
        Place::AlreadyStored(stored) => {
            let stored = up_to_date(store, &store.roster(), stored);
            if stored.record == listing.record {
                return SaveOutcome::Done(stored.with_record(game.record));
            }
            match store.game(&stored.id) {
                Some(stored) => return SaveOutcome::Superseded(stored),
                // The stored game does not replay, so this one takes its place.
                None => store.set_aside_damaged(),
            }
        }
    }
    store.write(Kind::Game, &listing.id, &listing.encode());
    // Playing a game that another tab abandoned makes it current again, unless the player has a
    // different game in progress.
    let is_free = |player: Player| store.in_progress(listing.slot(), &player).is_none();
    if !store.is_current_game(&listing) && store.resuming_player(&listing).is_some_and(is_free) {
        make_current(store, &listing);
    }
    SaveOutcome::Done(listing.with_record(game.record))
}

/// The names of the [`Kind::CurrentGame`] values that point to `game`.
fn current_game_names(store: &Store, game: &Listing) -> Vec<String> {
    let names = game.owners.iter().map(|id| owned_name(game.slot().0, id));
    names.filter(|name| store.body(Kind::CurrentGame, name).as_ref() == Some(&game.id)).collect()
}

fn make_current(store: &Store, game: &Listing) {
    let Some(player) = store.resuming_player(game) else {
        return;
    };
    let seat = game.seat_of(&player).unwrap_or_default();
    for id in player.ids().filter(|id| *id != game.owners[seat]) {
        store.remove(Kind::CurrentGame, &owned_name(game.slot().0, id));
    }
    store.write(Kind::CurrentGame, &owned_name(game.slot().0, &game.owners[seat]), &game.id);
}

/// Whether to store the `incoming` [`Kind::CurrentGame`] value. It must not replace a game that the player
/// has in progress on this device.
pub(super) fn should_become_current(store: &Store, incoming: &Entry) -> bool {
    let ((slot, id), roster) = (split_owned_name(&incoming.name), store.roster());
    let Some((slot, player)) = Slot::named(slot).zip(roster.owner(id)) else {
        return false;
    };
    store.is_open(&incoming.body) && store.in_progress(slot, player).is_none()
}
