use super::Backend;
use super::seal::{self, Unreadable, checksum};
use std::cell::{Cell, RefCell};

/// Other sites may share the origin, so no other key is ever read, exported or erased.
pub(super) const PREFIX: &str = "parlour.";
pub(super) const DAMAGED: &str = "parlour.damaged.";

/// What the player should be told about their storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trouble {
    /// Site data is blocked, so nothing is being saved.
    pub blocked: bool,
    /// Something could not be saved for lack of room.
    pub full: bool,
    /// How many damaged values have been set aside.
    pub damaged: usize,
    /// A value of a newer version was found, and left alone.
    pub newer: bool,
}

/// Parlour's part of a [`Backend`]. What the backend won't take is held in memory, so play goes on.
pub struct Store {
    backend: Option<Box<dyn Backend>>,
    /// Sorted by key.
    unsaved: RefCell<Vec<(String, String)>>,
    trouble: Cell<Trouble>,
    watcher: RefCell<Option<Box<dyn Fn()>>>,
}

impl Store {
    /// A store on `backend`, or in memory alone if there is none.
    pub fn new(backend: Option<Box<dyn Backend>>) -> Self {
        let trouble = Trouble {
            blocked: backend.is_none(),
            ..Trouble::default()
        };
        Self {
            backend,
            unsaved: RefCell::default(),
            trouble: Cell::new(trouble),
            watcher: RefCell::default(),
        }
    }

    /// What has gone wrong so far.
    pub fn trouble(&self) -> Trouble {
        self.trouble.get()
    }

    /// Has `watcher` called whenever [`trouble`](Self::trouble) changes.
    pub fn watch(&self, watcher: Box<dyn Fn()>) {
        *self.watcher.borrow_mut() = Some(watcher);
    }

    /// Forgets the damaged and newer values reported so far.
    pub fn acknowledge(&self) {
        self.report(&|trouble| (trouble.damaged, trouble.newer) = (0, false));
    }

    fn report(&self, change: &dyn Fn(&mut Trouble)) {
        let mut trouble = self.trouble();
        change(&mut trouble);
        if self.trouble.replace(trouble) != trouble
            && let Some(watcher) = &*self.watcher.borrow()
        {
            watcher();
        }
    }

    fn place(&self, key: &str) -> Result<usize, usize> {
        let unsaved = self.unsaved.borrow();
        unsaved.binary_search_by(|(held, _)| held.as_str().cmp(key))
    }

    fn forget_unsaved(&self, key: &str) {
        if let Ok(place) = self.place(key) {
            self.unsaved.borrow_mut().remove(place);
        }
    }

    fn hold(&self, key: &str, value: &str) {
        self.forget_unsaved(key);
        let (Ok(place) | Err(place)) = self.place(key);
        let entry = (key.to_owned(), value.to_owned());
        self.unsaved.borrow_mut().insert(place, entry);
    }

    pub(super) fn raw(&self, key: &str) -> Option<String> {
        match self.place(key) {
            Ok(place) => Some(self.unsaved.borrow()[place].1.clone()),
            Err(_) => self.backend.as_ref()?.get(key),
        }
    }

    /// Writes `value` as it is, or changes nothing and returns `false` if there is no room.
    pub(super) fn put_raw(&self, key: &str, value: &str) -> bool {
        match &self.backend {
            Some(backend) if !backend.set(key, value) => return false,
            Some(_) => self.forget_unsaved(key),
            None => self.hold(key, value),
        }
        true
    }

    /// The value under `key`, as `parse` reads it. One that can't be read is dealt with and reported.
    pub(super) fn read<T>(&self, key: &str, parse: impl FnOnce(&str) -> Option<T>) -> Option<T> {
        let parsed = parse(&self.body(key)?);
        if parsed.is_none() {
            self.set_aside(key);
        }
        parsed
    }

    pub(super) fn body(&self, key: &str) -> Option<String> {
        match seal::unseal(key, &self.raw(key)?) {
            Ok(body) => return Some(body.to_owned()),
            Err(Unreadable::Newer) => self.report(&|trouble| trouble.newer = true),
            Err(Unreadable::Damaged) => self.set_aside(key),
        }
        None
    }

    /// Moves a damaged value to a key of its own. Without room for that, it stays where it is.
    fn set_aside(&self, key: &str) {
        let value = self.raw(key).unwrap_or_default();
        let name = key.strip_prefix(PREFIX).unwrap_or(key);
        let aside = format!("{DAMAGED}{name}.{:08x}", checksum(&[&value]));
        if self.put_raw(&aside, &value) {
            self.remove_raw(key);
            self.report(&|trouble| trouble.damaged += 1);
        } else {
            self.report(&|trouble| trouble.damaged = trouble.damaged.max(1));
        }
    }

    /// Writes `body` under `key`. It never overwrites a value that it could not read.
    pub(super) fn write(&self, key: &str, body: &str) {
        let value = seal::seal(key, body);
        let stored = || self.backend.as_ref()?.get(key);
        let unreadable = || stored().is_some_and(|old| seal::unseal(key, &old).is_err());
        let blocked = unreadable() && {
            // Reading reports it, and sets it aside if it is damaged and there is room.
            self.forget_unsaved(key);
            self.body(key);
            unreadable()
        };
        if blocked {
            self.hold(key, &value);
        } else if self.put_raw(key, &value) {
            self.save_unsaved();
        } else {
            self.hold(key, &value);
            self.report(&|trouble| trouble.full = true);
        }
    }

    /// Writes `body` if `old` is what is under `key` and there is room, and returns whether it did.
    pub(super) fn replace(&self, key: &str, old: &str, body: &str) -> bool {
        let holds_old = |backend: &dyn Backend| backend.holds(key, &seal::seal(key, old));
        let replaced = self.place(key).is_err()
            && self.backend.as_deref().is_some_and(holds_old)
            && self.put_raw(key, &seal::seal(key, body));
        if replaced {
            self.save_unsaved();
        }
        replaced
    }

    /// Tries again what did not fit, in case room has been made.
    pub(super) fn save_unsaved(&self) {
        let Some(backend) = self.backend.as_ref().filter(|_| self.trouble().full) else {
            return;
        };
        let mut full = false;
        self.unsaved.borrow_mut().retain(|(key, value)| {
            if full
                || backend
                    .get(key)
                    .is_some_and(|old| seal::unseal(key, &old).is_err())
            {
                return true;
            }
            full = !backend.set(key, value);
            full
        });
        self.report(&|trouble| trouble.full = full);
    }

    /// Removes `key`, unless it belongs to a newer version.
    pub(super) fn remove(&self, key: &str) {
        self.forget_unsaved(key);
        if self.raw(key).is_some_and(|value| !seal::is_newer(&value)) {
            self.remove_raw(key);
        }
    }

    pub(super) fn remove_raw(&self, key: &str) {
        self.forget_unsaved(key);
        if let Some(backend) = &self.backend {
            backend.remove(key);
        }
    }

    /// The keys that start with `prefix`, in no order.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let mut keys = self.backend.as_ref().map_or(Vec::new(), |all| all.keys());
        keys.retain(|key| self.place(key).is_err());
        keys.extend(self.unsaved.borrow().iter().map(|(key, _)| key.clone()));
        keys.retain(|key| key.starts_with(prefix));
        keys
    }

    /// Whether `value` can be read under `key`. One that was removed though it could was deleted.
    pub fn is_sound(key: &str, value: &str) -> bool {
        seal::unseal(key, value).is_ok()
    }

    /// Removes everything of Parlour's, and nothing else.
    pub fn erase(&self) {
        for key in self.keys(PREFIX) {
            self.remove_raw(&key);
        }
        self.report(&|trouble| (trouble.full, trouble.damaged, trouble.newer) = (false, 0, false));
    }
}
