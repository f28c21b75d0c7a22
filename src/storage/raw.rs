//! Text under keys, with what has gone wrong and who wants to hear of changes.

use super::backend::Backend;
use super::codec::{Unreadable, checksum};
use std::cell::{Cell, RefCell};
use std::collections::HashSet;
use std::rc::{Rc, Weak};

/// Other sites may share the origin, so no other key is ever read, exported or erased.
pub(super) const PREFIX: &str = "parlour.";

/// The start of the key to which a damaged value under `key` is moved.
pub(super) fn damaged_key(key: &str) -> String {
    key.replacen(PREFIX, "parlour.damaged.", 1)
}

/// The storage problems that the player should be told about.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct StorageProblems {
    /// Site data is blocked, so nothing is being saved.
    pub blocked: bool,
    /// Something could not be saved for lack of room.
    pub full: bool,
    /// How many damaged values have been found.
    pub damaged: usize,
    /// A value of a newer version was found, and left alone.
    pub newer: bool,
}

/// A change was refused because storage has no room for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StorageFull;

/// A [`Backend`] that reports its changes and its problems.
pub struct RawStore {
    backend: Box<dyn Backend>,
    /// The backend's keys. Listing them is slow, so it is done once until `forget_keys`.
    keys: RefCell<Option<HashSet<String>>>,
    /// Each key and value that could not be read, and why.
    unreadable: RefCell<Vec<(String, String, Unreadable)>>,
    problems: Cell<StorageProblems>,
    subscribers: RefCell<Vec<Weak<dyn Fn()>>>,
    revision: Cell<usize>,
}

impl RawStore {
    pub(super) fn new(backend: Box<dyn Backend>) -> Self {
        let problems = StorageProblems { blocked: !backend.lasts(), ..StorageProblems::default() };
        Self {
            backend,
            keys: RefCell::default(),
            unreadable: RefCell::default(),
            problems: Cell::new(problems),
            subscribers: RefCell::default(),
            revision: Cell::default(),
        }
    }

    /// Calls `subscriber` after every change, until its last `Rc` is dropped.
    ///
    /// One operation may make several changes, so a subscriber should only schedule its work.
    pub fn subscribe(&self, subscriber: &Rc<dyn Fn()>) {
        let mut subscribers = self.subscribers.borrow_mut();
        subscribers.retain(|subscriber| subscriber.strong_count() > 0);
        subscribers.push(Rc::downgrade(subscriber));
    }

    /// A number that grows with every change.
    pub fn revision(&self) -> usize {
        self.revision.get()
    }

    pub(super) fn notify(&self) {
        self.revision.set(self.revision() + 1);
        let subscribers = self.subscribers.borrow().clone();
        subscribers.iter().filter_map(Weak::upgrade).for_each(|subscriber| subscriber());
    }

    /// What has gone wrong so far.
    pub fn problems(&self) -> StorageProblems {
        self.problems.get()
    }

    /// Forgets the damaged values reported so far.
    pub fn acknowledge_damage(&self) {
        self.set_problems(StorageProblems { damaged: 0, ..self.problems() });
    }

    pub(super) fn set_problems(&self, problems: StorageProblems) {
        if self.problems.replace(problems) != problems {
            self.notify();
        }
    }

    pub(super) fn report_unreadable(&self, key: &str, value: &str, why: Unreadable) {
        if why != Unreadable::Older && self.reported(key, value).is_none() {
            self.unreadable.borrow_mut().push((key.to_owned(), value.to_owned(), why));
            let mut problems = self.problems();
            problems.newer |= why == Unreadable::Newer;
            problems.damaged += usize::from(why == Unreadable::Damaged);
            self.set_problems(problems);
        }
    }

    /// Why `value` under `key` could not be read, if that has been reported.
    pub(super) fn reported(&self, key: &str, value: &str) -> Option<Unreadable> {
        self.unreadable.borrow().iter().find(|it| it.0 == key && it.1 == value).map(|it| it.2)
    }

    /// Moves each damaged value to a key of its own. If storage is full, it stays where it is.
    pub(super) fn set_aside_damaged(&self) {
        let is_left = |(key, value, why): &(String, String, Unreadable)| {
            let aside = format!("{}.{:08x}", damaged_key(key), checksum(&[value]));
            self.get_key(key).as_ref() == Some(value)
                && (*why == Unreadable::Newer
                    || self.set_key(&aside, value).map(|()| self.remove_key(key)).is_err())
        };
        let left = self.unreadable.take().into_iter().filter(is_left).collect();
        self.unreadable.replace(left);
    }

    pub(super) fn saved_keys(&self, prefix: &str) -> Vec<String> {
        let mut cache = self.keys.borrow_mut();
        let keys = cache.get_or_insert_with(|| self.backend.keys().into_iter().collect());
        keys.iter().filter(|key| key.starts_with(prefix)).cloned().collect()
    }

    pub(super) fn forget_keys(&self) {
        self.keys.take();
    }

    pub(super) fn get_key(&self, key: &str) -> Option<String> {
        self.backend.get(key)
    }

    pub(super) fn set_key(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        self.backend.set(key, value).then_some(()).ok_or(StorageFull)?;
        self.keys.borrow_mut().as_mut().map(|keys| keys.insert(key.to_owned()));
        self.notify();
        Ok(())
    }

    pub(super) fn remove_key(&self, key: &str) {
        self.backend.remove(key);
        self.keys.borrow_mut().as_mut().map(|keys| keys.remove(key));
        self.notify();
    }
}
