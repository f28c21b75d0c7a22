//! Saving and listing games, and each player's current game in each slot.

mod saved_game;
mod seat;
mod stored;

pub use crate::engine::slot::Slot;
pub use saved_game::{Listing, SavedGame};
pub use seat::Seat;
pub(super) use stored::original_id;

use super::players::{Player, owned_name, split_owned_name};
use super::raw::damaged_key;
use super::store::{Store, Stored, stored_text};
use crate::engine::{Record, continues};
use crate::sort::sort_by_key;
use std::cmp::Reverse;
use stored::{Place, place, stored};

stored_text! {
    /// The id of the game that a player last began or resumed in a slot.
    CurrentGame, "parlour.live.", 2, Player
}

impl Store {
    /// The game with this `id`. Its moves are replayed to rebuild its state.
    pub fn game(&self, id: &str) -> Option<SavedGame> {
        let key = Listing::KIND.key(id);
        let report = |why| self.value(&key).inspect(|it| self.report_unreadable(&key, it, why));
        self.listing(id)?.replay().map_err(report).ok()
    }

    /// The summary of the game with this `id`. This is cheap, as no moves are replayed.
    pub fn listing(&self, id: &str) -> Option<Listing> {
        Some(stored(self, id)?.with_players(&self.roster()))
    }

    /// Every player's games, most recently played first.
    pub fn listings(&self) -> Vec<Listing> {
        let (ids, roster) = (self.names(Listing::KIND), self.roster());
        let games = ids.iter().filter_map(|id| Some(stored(self, id)?.with_players(&roster)));
        let mut games: Vec<Listing> = games.collect();
        sort_by_key(&mut games, |game| Reverse((game.played, game.started)));
        games
    }

    /// Whether the game with this `id` is stored and unfinished.
    pub fn is_open(&self, id: &str) -> bool {
        stored(self, id).is_some_and(|game| game.verdict.is_none())
    }

    /// The current game of `player` in `slot`: the latest in progress, whoever began it, or else one
    /// of their own whose result is unseen.
    pub fn current_game(&self, slot: Slot, player: &Player) -> Option<Listing> {
        let game_under = |key: &String| {
            let name = CurrentGame::KIND.name(key)?;
            let game = stored(self, &self.read::<CurrentGame>(name)?.0)?;
            let is_current = game.verdict.is_none() || player.has_id(split_owned_name(name).1);
            (is_current && game.slot() == slot && game.seat_of(player).is_some()).then_some(game)
        };
        let keys = self.keys(&CurrentGame::KIND.key(slot.name()));
        let games = keys.iter().filter_map(game_under);
        Some(games.max_by_key(|it| (it.verdict.is_none(), it.played))?.with_players(&self.roster()))
    }

    /// The current game of `player` in `slot`, unless it is over.
    pub fn in_progress(&self, slot: Slot, player: &Player) -> Option<Listing> {
        self.current_game(slot, player).filter(|game| game.verdict.is_none())
    }

    /// Whether `game` is anyone's current game. If not, and unfinished, it is abandoned.
    pub fn is_current_game(&self, game: &Listing) -> bool {
        game.players().any(|player| !self.pointers_to(game, player).is_empty())
    }

    /// The player for whom `game` would be started or resumed: the current player if they have a seat
    /// in it, and otherwise the first who has.
    pub fn resuming_player(&self, game: &Listing) -> Option<Player> {
        let current = Some(self.player()).filter(|player| game.seat_of(player).is_some());
        current.or_else(|| game.players().next().cloned())
    }

    /// Saves `game` and makes it its player's current one. Returns it as it is then stored.
    ///
    /// The players of a new game are saved first, as some may be new or have just given their name.
    pub fn begin(&self, game: SavedGame) -> SavedGame {
        if stored(self, &game.id).is_none() {
            game.players().for_each(|player| self.add(player.id(), player.clone()));
        }
        let game = self.write_game(&game.record.clone(), game);
        self.make_current(&game.listing());
        game
    }

    /// Saves `game`, which is the record `before` plus any new moves, and returns it as it is then
    /// stored. No stored move is overwritten, so the result may have another id, or another tab's
    /// moves instead. It is `None` if the game has been deleted.
    pub fn save(&self, before: &Record, game: SavedGame) -> Option<SavedGame> {
        self.merge_conflicts();
        (!self.is_deleted(&game.id)).then(|| self.write_game(before, game))
    }

    /// `game` with whatever has changed in storage, such as another tab's moves or a player's name.
    /// It is `None` if the game has been deleted.
    pub fn reload(&self, game: &SavedGame) -> Option<SavedGame> {
        let stored = match place(self, &game.id, &game.record.to_string()) {
            _ if self.is_deleted(&game.id) => return None,
            Place::AlreadyStored(stored) => self.load(stored, game),
            _ => None,
        };
        stored.or_else(|| Some(game.clone()))
    }

    /// Keeps the moves of a game if another tab has replaced the value `old` under `key` with a
    /// `new` one that lacks them.
    ///
    /// Browsers do not lock localStorage, so two tabs can each write before seeing the other's write.
    pub fn keep_overwritten(&self, key: &str, old: &str, new: &str) {
        let decode = |value| Listing::KIND.body(key, value).and_then(Listing::decode);
        if let (Some(id), Ok(old), Ok(new)) = (Listing::KIND.name(key), decode(old), decode(new))
            && !continues(&new.text, &old.text)
            && self.value(key).is_some()
        {
            self.add(id, Listing { seats: new.seats, ..old });
        }
    }

    /// Stops `game` from being anyone's current game. It stays in the history.
    pub fn clear_current_game(&self, game: &Listing) {
        let names = game.players().flat_map(|player| self.pointers_to(game, player));
        names.for_each(|name| self.remove(CurrentGame::KIND, &name));
    }

    /// The names of the [`CurrentGame`] values of `player` that hold the id of `game`.
    pub(super) fn pointers_to(&self, game: &Listing, player: &Player) -> Vec<String> {
        let names = player.ids.iter().map(|id| owned_name(game.slot().name(), id));
        names.filter(|name| self.read(name).is_some_and(|CurrentGame(id)| id == game.id)).collect()
    }

    fn is_deleted(&self, id: &str) -> bool {
        let key = Listing::KIND.key(id);
        self.value(&key).is_none() && self.keys(&damaged_key(&key)).is_empty()
    }

    /// The whole of the `stored` game. It is replayed only if the record of `known` will not do.
    fn load(&self, stored: Listing, known: &SavedGame) -> Option<SavedGame> {
        let (stored, record) = (stored.with_players(&self.roster()), &known.record);
        match stored.setup == record.game().setup() && continues(&record.to_string(), &stored.text)
        {
            true => Some(stored.with_record(record.clone())),
            false => self.game(&stored.id),
        }
    }

    fn write_game(&self, before: &Record, game: SavedGame) -> SavedGame {
        let mut listing = game.listing();
        let mut place = place(self, &listing.id, &listing.text);
        // Another tab has played further from `before`. This tab only lagged behind, so it takes the
        // stored game instead of starting a branch for its one new move.
        if let Place::Vacant(_) = place
            && let Some(ahead) = stored(self, &listing.id)
            && continues(&ahead.text, &before.to_string())
        {
            place = Place::AlreadyStored(ahead);
        }
        let (id, earlier) = match place {
            Place::Extends(stored) => (stored.id.clone(), Some(stored)),
            Place::Vacant(id) => (id, stored(self, &listing.id)),
            Place::AlreadyStored(stored) => match self.load(stored, &game) {
                Some(stored) => return stored,
                // The stored game does not replay, so this one takes its place.
                None => (listing.id.clone(), None),
            },
        };
        // Someone may have deleted the game meanwhile, or a restore may have made it practice.
        if let Some(earlier) = earlier.map(|it| it.with_players(&self.roster())) {
            (listing.seats, listing.counts) = (earlier.seats, earlier.counts);
        }
        listing.id = id;
        self.write(&listing.id, &listing);
        // Playing a game that another tab abandoned makes it current again, unless the player has a
        // different game in progress.
        let is_free = |player: Player| self.in_progress(listing.slot(), &player).is_none();
        if !self.is_current_game(&listing) && self.resuming_player(&listing).is_some_and(is_free) {
            self.make_current(&listing);
        }
        listing.with_record(game.record)
    }

    fn make_current(&self, game: &Listing) {
        let Some(player) = self.resuming_player(game) else { return };
        let name = |id: &str| owned_name(game.slot().name(), id);
        player.ids.iter().skip(1).for_each(|id| self.remove(CurrentGame::KIND, &name(id)));
        self.write(&name(player.id()), &CurrentGame(game.id.clone()));
    }
}
