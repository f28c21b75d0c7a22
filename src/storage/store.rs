//! Reading and writing values, and notifying subscribers of each change.

use super::Backend;
use super::codec::{Unreadable, checksum};
use super::kinds::{DAMAGED, Entry, Kind, PREFIX};
use crate::sort::sort_by_key;
use std::cell::{Cell, RefCell};
use std::collections::{HashMap, HashSet};
use std::rc::{Rc, Weak};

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

/// A value that has been written but has not reached the backend.
struct Unsaved {
    entry: Entry,
    /// What the backend had under its key at the time. Another tab may have changed it since.
    previous: Option<String>,
    /// The key of the value in an earlier format that this was converted from.
    converted_from: Option<String>,
}

/// Parlour's values in a [`Backend`]. What does not fit there stays in memory, so play goes on.
///
/// Reading never writes, so rendering has no side effects on storage.
pub struct Store {
    backend: Box<dyn Backend>,
    unsaved: RefCell<HashMap<String, Unsaved>>,
    /// Parlour's keys in the backend. Listing them is slow, so it is done once for each `refresh`.
    stored_keys: RefCell<Option<HashSet<String>>>,
    /// The keys and values that were found damaged, until `set_aside_damaged` moves them.
    damaged: RefCell<Vec<(String, String)>>,
    /// The keys and values that were found to hold something newer. For a value in an earlier format,
    /// only converting it can tell.
    newer: RefCell<Vec<(String, String)>>,
    problems: Cell<StorageProblems>,
    subscribers: RefCell<Vec<Weak<dyn Fn()>>>,
    revision: Cell<usize>,
}

impl Store {
    /// A store on `backend`. Call [`repair`](super::repair) before using it.
    pub fn new(backend: Box<dyn Backend>) -> Self {
        Self {
            problems: Cell::new(StorageProblems {
                blocked: !backend.lasts(),
                ..StorageProblems::default()
            }),
            backend,
            unsaved: RefCell::default(),
            stored_keys: RefCell::default(),
            damaged: RefCell::default(),
            newer: RefCell::default(),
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

    fn notify(&self) {
        self.revision.set(self.revision() + 1);
        let subscribers = self.subscribers.borrow().clone();
        subscribers.iter().filter_map(Weak::upgrade).for_each(|subscriber| subscriber());
    }

    /// Picks up what other tabs have written, saves what now fits, and notifies the subscribers.
    pub fn refresh(&self) {
        self.stored_keys.take();
        self.flush();
        self.notify();
    }

    /// What has gone wrong so far.
    pub fn problems(&self) -> StorageProblems {
        self.problems.get()
    }

    /// Forgets the damaged values reported so far.
    pub fn acknowledge_damage(&self) {
        self.set_problems(StorageProblems { damaged: 0, ..self.problems() });
    }

    fn set_problems(&self, problems: StorageProblems) {
        if self.problems.replace(problems) != problems {
            self.notify();
        }
    }

    pub(super) fn report_unreadable(&self, why: Unreadable, key: &str, value: &str) {
        let (found, problems) = ((key.to_owned(), value.to_owned()), self.problems());
        if why == Unreadable::Newer && !self.newer.borrow().contains(&found) {
            self.newer.borrow_mut().push(found);
            self.set_problems(StorageProblems { newer: true, ..problems });
        } else if why == Unreadable::Damaged && !self.damaged.borrow().contains(&found) {
            self.damaged.borrow_mut().push(found);
            self.set_problems(StorageProblems { damaged: problems.damaged + 1, ..problems });
        }
    }

    /// Moves each damaged value to a `parlour.damaged.` key. If storage is full, it stays where it
    /// is.
    pub fn set_aside_damaged(&self) {
        for (key, value) in self.damaged.take() {
            let aside = format!("{}.{:08x}", key.replacen(PREFIX, DAMAGED, 1), checksum(&[&value]));
            if self.backend.get(&key).as_ref() != Some(&value) {
                continue;
            }
            match self.set_key(&aside, &value) {
                Ok(()) => self.remove_key(&key),
                Err(StorageFull) => self.damaged.borrow_mut().push((key, value)),
            }
        }
    }

    /// Every key of Parlour's, in no order.
    pub(super) fn keys(&self) -> Vec<String> {
        self.keys_starting(PREFIX)
    }

    pub(super) fn keys_starting(&self, prefix: &str) -> Vec<String> {
        let (mut cache, unsaved) = (self.stored_keys.borrow_mut(), self.unsaved.borrow());
        let stored = cache.get_or_insert_with(|| self.backend.keys().into_iter().collect());
        let replaced: HashSet<&String> =
            unsaved.values().filter_map(|it| it.converted_from.as_ref()).collect();
        let saved = stored.iter().filter(|key| key.starts_with(prefix));
        let saved = saved.filter(|&key| !unsaved.contains_key(key) && !replaced.contains(key));
        saved.chain(unsaved.keys().filter(|key| key.starts_with(prefix))).cloned().collect()
    }

    /// The name of every value of this `kind`, in no order.
    pub(super) fn names(&self, kind: Kind) -> Vec<String> {
        let keys = self.keys_starting(&kind.key(""));
        keys.iter().filter_map(|key| kind.name(key)).map(str::to_owned).collect()
    }

    /// The value under `key`, saved or not.
    pub(super) fn value(&self, key: &str) -> Option<String> {
        match self.unsaved.borrow().get(key) {
            Some(unsaved) => Some(unsaved.entry.value()),
            None => self.backend.get(key),
        }
    }

    /// The value called `name`, as `decode` reads it. One that can't be read is reported.
    pub(super) fn read<T>(
        &self,
        kind: Kind,
        name: &str,
        decode: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let key = kind.key(name);
        let value = self.value(&key)?;
        let read = kind.body(&key, &value).and_then(decode);
        read.map_err(|why| self.report_unreadable(why, &key, &value)).ok()
    }

    /// The body of the value called `name`, if it can be read.
    pub(super) fn body(&self, kind: Kind, name: &str) -> Option<String> {
        self.read(kind, name, |body| kind.check_body(body).map(|()| body.to_owned()))
    }

    /// Writes `body` as the value called `name`. Without room, it stays in memory until there is.
    pub(super) fn write(&self, kind: Kind, name: &str, body: &str) {
        self.queue(Entry::new(kind, name, body), None);
        self.flush();
    }

    /// Merges `entry` with any stored value under its key, and writes the result if that differs.
    pub(super) fn add(&self, entry: Entry) {
        if let Some(merged) = entry.merged_into(self) {
            self.queue(merged, None);
            self.flush();
        }
    }

    /// Queues `entry`. The next [`flush`](Self::flush) writes it, and then removes
    /// `converted_from`.
    pub(super) fn queue(&self, entry: Entry, converted_from: Option<String>) {
        let key = entry.key();
        let (previous, earlier_source) = match self.unsaved.borrow_mut().remove(&key) {
            Some(earlier) => (earlier.previous, earlier.converted_from),
            None => (self.backend.get(&key), None),
        };
        let converted_from = earlier_source.or(converted_from).filter(|source| *source != key);
        self.unsaved.borrow_mut().insert(key, Unsaved { entry, previous, converted_from });
        self.notify();
    }

    /// Saves the unsaved values in the order of their kinds, and stops at the first that does not
    /// fit. So a value never reaches the backend before one that it depends on.
    pub(super) fn flush(&self) {
        self.merge_conflicts();
        let mut order: Vec<(Kind, String)> =
            self.unsaved.borrow().iter().map(|(key, it)| (it.entry.kind, key.clone())).collect();
        sort_by_key(&mut order, Clone::clone);
        let saved = order.iter().try_for_each(|(kind, key)| self.save_unsaved(*kind, key));
        self.set_problems(StorageProblems { full: saved.is_err(), ..self.problems() });
    }

    fn save_unsaved(&self, kind: Kind, key: &str) -> Result<(), StorageFull> {
        let is_writable = self.prepare_key(kind, key);
        let Some(mut unsaved) = self.unsaved.borrow_mut().remove(key) else {
            return Ok(());
        };
        let written = is_writable.then(|| self.set_key(key, &unsaved.entry.value()));
        if written == Some(Ok(())) {
            unsaved.converted_from.inspect(|source| self.remove_key(source));
        } else {
            unsaved.previous = self.backend.get(key);
            self.unsaved.borrow_mut().insert(key.to_owned(), unsaved);
        }
        written.unwrap_or(Ok(()))
    }

    /// Merges each unsaved value with whatever another tab has put under its key meanwhile.
    pub(super) fn merge_conflicts(&self) {
        let is_outdated = |key: &String, it: &mut Unsaved| self.backend.get(key) != it.previous;
        let outdated: Vec<_> = self.unsaved.borrow_mut().extract_if(is_outdated).collect();
        for (key, Unsaved { entry, converted_from, .. }) in outdated {
            // If the other tab deleted it, saving it would bring it back.
            if let Some(merged) = self.backend.get(&key).and_then(|_| entry.merged_into(self)) {
                self.queue(merged, converted_from);
            }
        }
    }

    /// Moves away the value under `key` if it is damaged, and returns whether the key may be
    /// written.
    pub(super) fn prepare_key(&self, kind: Kind, key: &str) -> bool {
        let Some(old) = self.backend.get(key) else {
            return true;
        };
        match kind.check(key, &old) {
            Ok(()) => true,
            Err(Unreadable::Older) => !self.newer.borrow().contains(&(key.to_owned(), old)),
            Err(why) => {
                self.report_unreadable(why, key, &old);
                self.set_aside_damaged();
                self.backend.get(key).is_none()
            }
        }
    }

    /// Writes `value` straight to the backend.
    ///
    /// # Errors
    /// If there is no room. Nothing has then changed.
    pub(super) fn set_key(&self, key: &str, value: &str) -> Result<(), StorageFull> {
        self.backend.set(key, value).then_some(()).ok_or(StorageFull)?;
        self.stored_keys.borrow_mut().as_mut().map(|keys| keys.insert(key.to_owned()));
        self.notify();
        Ok(())
    }

    /// Removes whatever the backend has under `key`.
    pub(super) fn remove_key(&self, key: &str) {
        self.backend.remove(key);
        self.stored_keys.borrow_mut().as_mut().map(|keys| keys.remove(key));
        self.notify();
    }

    /// Removes the value called `name`, unless it belongs to a newer version.
    pub(super) fn remove(&self, kind: Kind, name: &str) {
        let key = kind.key(name);
        let unsaved = self.unsaved.borrow_mut().remove(&key);
        if let Some(unsaved) = unsaved {
            unsaved.converted_from.inspect(|source| self.remove_key(source));
            self.notify();
        }
        let stored = self.backend.get(&key);
        if stored.is_some_and(|value| kind.check(&key, &value) != Err(Unreadable::Newer)) {
            self.remove_key(&key);
        }
    }

    /// Removes everything of Parlour's, and nothing else.
    pub fn erase(&self) {
        self.unsaved.take();
        self.stored_keys.take();
        self.keys().iter().for_each(|key| self.remove_key(key));
        self.set_problems(StorageProblems {
            blocked: self.problems().blocked,
            ..StorageProblems::default()
        });
    }
}
