use crate::browser::{self, clock};
use crate::engine::high_card::Person;
use crate::engine::{Date, Record, Setup};
use crate::storage::{Preferences, SavedGame, Store, local_storage};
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

    pub(super) fn today(&self) -> Date {
        clock::local((self.now)()).0
    }

    pub(super) fn new_id(&self) -> String {
        format!("{:08x}{:04x}", (self.random)(), (self.random)() >> 16)
    }

    pub(super) fn new_game(&self, setup: Setup, person: Option<Person>, counts: bool) -> SavedGame {
        let mut record = Record::new(setup);
        record.play_forced();
        SavedGame {
            id: self.new_id(),
            started: (self.now)(),
            counts,
            person,
            record: Rc::new(record),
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
pub(super) struct Env {
    pub services: Services,
    pub preferences: Preferences,
    /// Has the app read the preferences again.
    pub refresh: Callback<()>,
}

impl std::ops::Deref for Env {
    type Target = Services;

    fn deref(&self) -> &Services {
        &self.services
    }
}

#[hook]
pub(super) fn use_env() -> Env {
    use_context().expect("App provides the context")
}
