use crate::browser::{self, clock};
use crate::engine::high_card::Person;
use crate::engine::{Date, Record, Setup};
use crate::storage::{Listing, Preferences, SavedGame, Slot, Store, local_storage};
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

    /// The game on the table of `slot`. An earlier day's result makes way for today's deal.
    pub(super) fn on_table(&self, slot: Slot) -> Option<Listing> {
        let is_stale = |game: &Listing| {
            slot == Slot::Daily
                && game.summary.verdict.is_some()
                && clock::local(game.started).0 != self.today()
        };
        self.store.live(slot).filter(|game| !is_stale(game))
    }

    /// A game of this `setup`, which in High Card is played by whoever is the player now.
    pub(super) fn new_game(&self, setup: Setup, counts: bool) -> SavedGame {
        let (setup, person) = match setup {
            Setup::HighCard(settings) => {
                let person = self.store.player().map(|(_, person)| person);
                (
                    settings
                        .named(person.as_ref().map(Person::full_name))
                        .into(),
                    person,
                )
            }
            other => (other, None),
        };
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
