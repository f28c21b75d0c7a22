//! The storage layer, the root component, and a backend for use without a browser.

pub use crate::browser::input_lock::{InputLock, Press, Risk};
pub use crate::engine::days::{DayState, Days, Now};
pub use crate::engine::friend_match::{MOST_DEALS, Match};
pub use crate::storage::results::{
    self, daily::*, days::*, matches::*, puzzles::*, reviews::*, rivals::*, runs::*, scoreboard::*,
    tables::*, temp::*,
};
pub use crate::storage::*;
pub use crate::ui::play::{Action, Confirmation, GameUi, Hint, Position, ResultsUi, Session};
pub use crate::ui::{App, AppProps, Query, Route, Services, Subject, games, links};
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::rc::Rc;

/// A number that is larger at every call, so that no two ids or times are alike.
pub fn tick() -> u32 {
    thread_local!(static TICKS: Cell<u32> = const { Cell::new(100) });
    TICKS.replace(TICKS.get() + 1)
}

/// Storage in memory. Clones share it, as tabs share localStorage.
#[derive(Clone, Default)]
pub struct Memory {
    /// Everything in it.
    pub entries: Rc<RefCell<BTreeMap<String, String>>>,
    /// The bytes of keys and values that it holds at most, if it has a limit.
    pub quota: Rc<Cell<Option<usize>>>,
}

impl Memory {
    /// A store on it, as a newly opened tab has.
    pub fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()), tick)
    }

    /// The bytes of keys and values in it.
    pub fn used(&self) -> usize {
        let entries = self.entries.borrow();
        entries.iter().map(|(key, value)| key.len() + value.len()).sum()
    }
}

impl Backend for Memory {
    fn get(&self, key: &str) -> Option<String> {
        self.entries.borrow().get(key).cloned()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let freed = self.get(key).map_or(0, |old| key.len() + old.len());
        let fits = |quota| self.used() - freed + key.len() + value.len() <= quota;
        let fits = self.quota.get().is_none_or(fits);
        if fits {
            self.entries.borrow_mut().insert(key.to_owned(), value.to_owned());
        }
        fits
    }

    fn remove(&self, key: &str) {
        self.entries.borrow_mut().remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.entries.borrow().keys().cloned().collect()
    }
}
