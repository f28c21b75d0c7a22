use crate::browser::{self, clock, page};
use crate::engine::{Date, Record, Setup};
use crate::storage::{Player, Preferences, SavedGame, Store, local_storage};
use std::rc::Rc;
use yew::prelude::*;

/// Storage, a clock and entropy. Components get them from a context, so tests can bring their own.
#[derive(Clone)]
pub struct Services {
    /// Where things are kept.
    pub store: Rc<Store>,
    /// Milliseconds since 1970.
    pub now: Rc<dyn Fn() -> u64>,
    /// A fresh random number.
    pub random: Rc<dyn Fn() -> u32>,
}

impl Services {
    /// The real ones.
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

    /// Whoever is playing, ready to own something.
    pub(super) fn enrolled_player(&self) -> Player {
        self.store.enrolled_player(&|| self.new_id())
    }

    /// A game of this `setup` for whoever is playing, up to its first choice. It is not yet
    /// saved, though a guest who has never played is given an id to own it by.
    pub fn new_game(&self, setup: Setup) -> SavedGame {
        let (player, mut record) = (self.enrolled_player(), Record::new(setup));
        record.play_forced();
        SavedGame {
            id: self.new_id(),
            started: (self.now)(),
            played: (self.now)(),
            counts: false,
            one_tap: false,
            owner: player.id().to_owned(),
            person: player.person,
            friends: Vec::new(),
            record: Rc::new(record),
        }
    }

    /// Asks the browser to keep the saves, once only, as Firefox puts the question to the user.
    pub(super) fn ask_to_keep_storage(&self) {
        const QUESTION: &str = "keep-storage";
        if !self.store.has_seen(QUESTION) {
            self.store.mark_seen(QUESTION);
            page::ask_to_keep_storage();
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
    /// Whoever is playing.
    pub player: Player,
    /// The local date when the page was last looked at.
    pub today: Date,
    /// Has the app read the preferences, the player and the date again.
    pub refresh: Callback<()>,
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
