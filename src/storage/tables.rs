//! The game that each player has on each table, and saving it as it is played.

use super::branches::{GAME, Place, place};
use super::kind::Kind;
use super::owned::Owned;
use super::{Backend, Listing, Player, SavedGame, Slot, Store, released};
use crate::engine::{Record, continues};

/// A game's id, under `TABLE.OWNER`, or from the first release under `TABLE`.
///
/// A game in progress displaces a result, but nothing else.
pub(super) static LIVE: Kind = Kind {
    place: |kind, backend, key, id| {
        let here = kind.stored(backend, key);
        let is_free = here.is_none_or(|here| !is_open(backend, &here));
        (is_free && is_open(backend, id)).then(|| key.to_owned())
    },
    own: "game in progress",
    ..Kind::plain("parlour.live.")
};

pub(super) static OWNED_TABLES: Owned = Owned {
    counterpart: |store, _, id| {
        let game = store.listing(id)?;
        // It is about to go to the person who came with it, who has nothing on their tables.
        if store.is_migration_due() && game.owner == released::ANYONE {
            return None;
        }
        Some(store.in_progress(game.slot(), &store.owner(&game.owner))?.id)
    },
    ..Owned::plain(&LIVE, |name, _| Some(name.split_once('.')?.1.to_owned()))
};

fn is_open(backend: &dyn Backend, id: &str) -> bool {
    let body = GAME.stored(backend, &GAME.key(id)).unwrap_or_default();
    Listing::decode(id, &body).is_ok_and(|game| game.verdict.is_none())
}

/// The names under which a game of `owner` may be on the table of `slot`. The first is written.
fn names(slot: Slot, owner: &str) -> [String; 2] {
    [format!("{}.{owner}", slot.0), slot.0.to_owned()]
}

/// A game as it stands after a save.
#[derive(Debug, PartialEq, Eq)]
pub enum Saved {
    /// With the moves that it was given. Its id is new if another tab had gone another way.
    Done(SavedGame),
    /// As far as another tab has taken it.
    Overtaken(SavedGame),
}

impl Store {
    /// Every game that `player` has on the table of `slot`: one, unless two players became one.
    fn on_table(&self, slot: Slot, player: &Player) -> Vec<Listing> {
        let names = player.ids().iter().flat_map(|id| names(slot, id));
        let games = names.filter_map(|name| self.listing(&self.text(&LIVE, &name)?));
        games.filter(|game| game.slot() == slot && player.is(&game.owner)).collect()
    }

    /// The game that `player` has on the table of `slot`. An unfinished game on none is abandoned.
    pub fn live(&self, slot: Slot, player: &Player) -> Option<Listing> {
        let games = self.on_table(slot, player).into_iter();
        games.max_by_key(|game| (game.verdict.is_none(), game.played))
    }

    /// The game that `player` has on the table of `slot`, unless it is over.
    pub fn in_progress(&self, slot: Slot, player: &Player) -> Option<Listing> {
        self.live(slot, player).filter(|game| game.verdict.is_none())
    }

    /// Whether the game with this `id`, of this `owner`, is on the table of `slot`.
    pub fn is_on_table(&self, slot: Slot, owner: &str, id: &str) -> bool {
        let holds_it = |name: &String| self.text(&LIVE, name).is_some_and(|live| live == id);
        names(slot, owner).iter().any(holds_it)
    }

    /// The id of every game that is on anyone's table.
    pub(super) fn ids_on_tables(&self) -> Vec<String> {
        let names = self.names(&LIVE);
        names.iter().filter_map(|name| self.text(&LIVE, name)).collect()
    }

    /// Saves `game` and puts it on its table, in place of any other. Returns it as it then stands.
    pub fn begin(&self, game: SavedGame) -> SavedGame {
        let (Saved::Done(game) | Saved::Overtaken(game)) = self.save(&game.record.clone(), game);
        self.put_on_table(&game, &self.owner(&game.owner));
        game
    }

    fn put_on_table(&self, game: &SavedGame, owner: &Player) {
        let (slot, others) = (game.slot(), self.on_table(game.slot(), owner));
        self.write(&LIVE, &names(slot, &game.owner)[0], &game.id);
        for other in others.iter().filter(|other| other.id != game.id) {
            self.put_away(slot, &other.owner, &other.id);
        }
    }

    /// Saves `game`, which has been played on from `before`. It overwrites no move.
    pub fn save(&self, before: &Record, mut game: SavedGame) -> Saved {
        let (backend, key) = (&*self.backend, GAME.key(&game.id));
        self.release(&key);
        let mut place = place(backend, &game.id, &game.record.to_string());
        // A tab that is merely behind has nothing of its own to keep but the press.
        if let Place::Vacant(_) = place
            && let Some(stored) = self.listing(&game.id)
            && continues(&stored.record, &before.to_string())
        {
            place = Place::Holds(stored.id);
        }
        match place {
            Place::Vacant(id) | Place::Behind(id) => game.id = id,
            Place::Holds(id) => match self.game(&id) {
                Some(stored) if stored.record == game.record => return Saved::Done(stored),
                Some(stored) => return Saved::Overtaken(stored),
                // It replays no more, so it makes way.
                None => self.set_aside_damaged(),
            },
        }
        self.write(&GAME, &game.id, &game.encode());
        // A game that was abandoned in another tab plays on, but displaces none in progress.
        if !self.is_on_table(game.slot(), &game.owner, &game.id) {
            let owner = self.owner(&game.owner);
            if self.in_progress(game.slot(), &owner).is_none() {
                self.put_on_table(&game, &owner);
            }
        }
        Saved::Done(game)
    }

    /// Takes the game with this `id`, of this `owner`, off the table of `slot`. It stays in the history.
    pub fn put_away(&self, slot: Slot, owner: &str, id: &str) {
        for name in names(slot, owner) {
            if self.text(&LIVE, &name).is_some_and(|live| live == id) {
                self.remove(&LIVE, &name);
            }
        }
    }
}
