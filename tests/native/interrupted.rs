//! Storage that stops taking writes part-way through an operation.

use parlour::testing::site::*;
use std::{cell::Cell, rc::Rc};

/// How the writes stop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Failure {
    /// Storage is full: setting fails, and removing still works.
    Full,
    /// The tab is closed: nothing more reaches storage.
    Closed,
}

#[derive(Clone)]
pub struct Interrupted {
    pub device: Memory,
    pub failure: Failure,
    /// How many more writes succeed.
    pub writes_left: Rc<Cell<usize>>,
}

impl Interrupted {
    pub fn after(writes: usize, failure: Failure, device: &Memory) -> Self {
        Self { device: device.clone(), failure, writes_left: Rc::new(Cell::new(writes)) }
    }

    pub fn tab(&self) -> Store {
        Store::new(Box::new(self.clone()), tick)
    }

    fn allows_a_write(&self) -> bool {
        self.writes_left.replace(self.writes_left.get().saturating_sub(1)) > 0
    }
}

impl Backend for Interrupted {
    fn get(&self, key: &str) -> Option<String> {
        self.device.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.allows_a_write() && self.device.set(key, value)
    }

    fn remove(&self, key: &str) {
        if self.failure == Failure::Full || self.allows_a_write() {
            self.device.remove(key);
        }
    }

    fn keys(&self) -> Vec<String> {
        self.device.keys()
    }
}
