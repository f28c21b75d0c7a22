use crate::browser::{self, clock, page};
use crate::engine::{Date, Record, Setup};
use crate::storage::{Player, Preferences, SavedGame, Store, local_storage};
use std::rc::Rc;
use yew::prelude::*;

/// The store, the clock and the source of random numbers. Components get them from a context, so
/// that tests can replace them.
#[derive(Clone)]
pub struct Services {
    /// The saved games, players and settings.
    pub store: Rc<Store>,
    /// Milliseconds since 1970.
    pub now: Rc<dyn Fn() -> u64>,
    /// A fresh random number.
    pub random: Rc<dyn Fn() -> u32>,
}

impl Services {
    /// The browser's localStorage, clock and random numbers.
    pub fn of_browser() -> Self {
        Self {
            store: Rc::new(Store::new(local_storage())),
            now: Rc::new(clock::now),
            random: Rc::new(browser::entropy),
        }
    }

    pub(super) fn local_date(&self) -> Date {
        clock::local_date((self.now)())
    }

    pub(super) fn new_id(&self) -> String {
        format!("{:08x}{:04x}", (self.random)(), (self.random)() >> 16)
    }

    /// The id to put on whatever the current player starts now.
    pub fn owner_id(&self) -> String {
        self.store.owner_id(&|| self.new_id())
    }

    /// A new game with this `setup` for the current player, played up to its first choice. The game
    /// is not saved yet, though a new owner id for the guest may be.
    pub fn new_game(&self, setup: Setup) -> SavedGame {
        let mut record = Record::new(setup);
        record.play_forced();
        SavedGame {
            id: self.new_id(),
            started: (self.now)(),
            played: (self.now)(),
            counts: false,
            quick_start: false,
            owners: vec![self.owner_id()],
            host: self.store.player().person,
            record: Rc::new(record),
        }
    }

    /// The id for a friend's seat: theirs if they are `registered`, and otherwise a new one that
    /// they can register with later.
    pub(super) fn friend_id(&self, registered: Option<&Player>) -> String {
        registered.and_then(Player::registered_id).map_or_else(|| self.new_id(), str::to_owned)
    }

    /// Another game like `game`, with a new seed and the same people. Anyone who has since been removed is
    /// left out: the current player takes a host's place, and a friend becomes just a name.
    pub fn rematch(&self, game: &SavedGame) -> SavedGame {
        let (setup, roster) =
            (game.record.game().setup().reseeded((self.random)()), self.store.roster());
        let mut next = SavedGame { quick_start: game.quick_start, ..self.new_game(setup) };
        let host = roster.owner(game.host_id()).filter(|it| it.is_active() && game.has_friends());
        if let Some(host) = host.filter(|&host| host != roster.current()) {
            (next.owners[0], next.host) = (game.host_id().to_owned(), host.person.clone());
        }
        for id in &game.owners[1..] {
            let is_free = |friend: &Player| friend.is_active() && !friend.owns(next.host_id());
            let stays = !id.is_empty() && roster.owner(id).is_none_or(is_free);
            next.owners.push(if stays { id.clone() } else { self.new_id() });
        }
        next
    }

    /// Asks the browser for persistent storage, so that it does not evict the saves.
    ///
    /// Chrome decides silently, and agrees more readily once a site is in regular use, so it is
    /// asked at every game. A browser that prompts the user, as Firefox does, is asked once.
    pub(super) fn ask_to_keep_storage(&self) {
        if !self.store.persistence_prompts() {
            let store = self.store.clone();
            page::ask_to_keep_storage(move || store.note_persistence_prompt());
        }
    }
}

impl PartialEq for Services {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.store, &other.store)
    }
}

/// The context of every page.
#[derive(Clone, PartialEq)]
pub struct AppContext {
    pub services: Services,
    pub preferences: Preferences,
    /// The current player.
    pub player: Player,
    /// The local date, as of the app's last render.
    pub today: Date,
    /// Makes the app read the clock again, in case midnight has passed.
    pub check_date: Callback<()>,
}

impl std::ops::Deref for AppContext {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

#[hook]
pub fn use_app() -> AppContext {
    use_context().expect("App provides the context")
}
