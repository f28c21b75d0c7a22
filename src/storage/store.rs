use super::Backend;
use super::kind::{DAMAGED, Kind, PREFIX};
use super::seal::{Unreadable, checksum};
use std::cell::{Cell, RefCell};

/// What the player should be told about their storage.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Trouble {
    /// Site data is blocked, so nothing is being saved.
    pub blocked: bool,
    /// Something could not be saved for lack of room.
    pub full: bool,
    /// How many damaged values have been found.
    pub damaged: usize,
    /// A value of a newer version was found, and left alone.
    pub newer: bool,
}

/// A value that storage would not take.
struct Held {
    kind: &'static Kind,
    key: String,
    body: String,
    /// What was under the key then. Another tab may have changed it since.
    over: Option<String>,
}

/// Parlour's part of a [`Backend`]. What the backend won't take is held in memory, so play goes on.
///
/// Reading never writes, so a render may read.
pub struct Store {
    pub(super) backend: Box<dyn Backend>,
    held: RefCell<Vec<Held>>,
    /// The keys and values found damaged, and not yet set aside.
    damaged: RefCell<Vec<(String, String)>>,
    trouble: Cell<Trouble>,
    watcher: RefCell<Option<Box<dyn Fn()>>>,
}

impl Store {
    /// A store on `backend`.
    pub fn new(backend: Box<dyn Backend>) -> Self {
        let trouble = Trouble { blocked: !backend.lasts(), ..Trouble::default() };
        Self {
            backend,
            held: RefCell::default(),
            damaged: RefCell::default(),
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

    /// Forgets the damaged values reported so far.
    pub fn acknowledge_damage(&self) {
        self.report(&|trouble| trouble.damaged = 0);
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

    pub(super) fn report_unreadable(&self, why: Unreadable, key: &str, value: &str) {
        let found = (key.to_owned(), value.to_owned());
        if why == Unreadable::Newer {
            self.report(&|trouble| trouble.newer = true);
        } else if !self.damaged.borrow().contains(&found) {
            self.damaged.borrow_mut().push(found);
            self.report(&|trouble| trouble.damaged += 1);
        }
    }

    /// Moves each value found damaged to a key of its own. Without room for that, it stays put.
    pub fn set_aside_damaged(&self) {
        self.damaged.borrow_mut().retain(|(key, value)| {
            let name = key.strip_prefix(PREFIX).unwrap_or(key);
            let aside = format!("{DAMAGED}{name}.{:08x}", checksum(&[value]));
            let is_there = self.backend.get(key).as_ref() == Some(value);
            let moved = is_there && self.backend.set(&aside, value);
            if moved {
                self.backend.remove(key);
            }
            is_there && !moved
        });
    }

    /// The value under `key` as this tab has it.
    pub(super) fn value(&self, key: &str) -> Option<String> {
        match self.held.borrow().iter().find(|held| held.key == key) {
            Some(held) => Some(held.kind.seal(key, &held.body)),
            None => self.backend.get(key),
        }
    }

    /// The value called `name`, as `decode` reads it. One that can't be read is reported to the
    /// watcher, which has the page drawn again.
    pub(super) fn read<T>(
        &self,
        kind: &Kind,
        name: &str,
        decode: impl FnOnce(&str) -> Result<T, Unreadable>,
    ) -> Option<T> {
        let key = kind.key(name);
        let value = self.value(&key)?;
        let read = kind.open(&key, &value).and_then(|body| decode(&body));
        read.map_err(|why| self.report_unreadable(why, &key, &value)).ok()
    }

    pub(super) fn text(&self, kind: &Kind, name: &str) -> Option<String> {
        self.read(kind, name, |body| Ok(body.to_owned()))
    }

    /// Writes `body` as the value called `name`. It never overwrites one that it can't read.
    pub(super) fn write(&self, kind: &'static Kind, name: &str, body: &str) {
        if self.put(kind, kind.key(name), body) && self.trouble().full {
            self.save_held();
        }
    }

    /// Writes `body` under `key`, or else holds it and returns `false`.
    fn put(&self, kind: &'static Kind, key: String, body: &str) -> bool {
        self.release(&key);
        let writable = self.make_way(kind, &key);
        if writable && self.backend.set(&key, &kind.seal(&key, body)) {
            return true;
        }
        let (over, body) = (self.backend.get(&key), body.to_owned());
        self.held.borrow_mut().push(Held { kind, key, body, over });
        self.report(&|trouble| trouble.full |= writable);
        false
    }

    /// Sets aside what is under `key` if it is damaged, and returns whether the key may be written.
    pub(super) fn make_way(&self, kind: &Kind, key: &str) -> bool {
        let Some(old) = self.backend.get(key) else {
            return true;
        };
        let Some(why) = kind.fault(key, &old) else {
            return true;
        };
        self.report_unreadable(why, key, &old);
        self.set_aside_damaged();
        self.backend.get(key).is_none()
    }

    /// Tries again what did not fit. Where another tab has written meanwhile, its kind decides.
    pub fn save_held(&self) {
        let mut full = false;
        for held in self.held.take() {
            let (kind, backend) = (held.kind, &*self.backend);
            let key = match backend.get(&held.key) {
                // One refusal is enough to know that there is no room yet.
                now if now == held.over && full => {
                    self.held.borrow_mut().push(held);
                    continue;
                }
                now if now == held.over => Some(held.key),
                // It was deleted or erased, and saving it would bring it back.
                None => None,
                Some(_) => (kind.place)(kind, backend, &held.key, &held.body),
            };
            if let Some(key) = key {
                full |= !self.put(kind, key.clone(), &held.body) && self.make_way(kind, &key);
            }
        }
        self.report(&|trouble| trouble.full = full);
    }

    /// Stops holding anything for `key`.
    pub(super) fn release(&self, key: &str) {
        self.held.borrow_mut().retain(|held| held.key != key);
    }

    /// Removes the value called `name`, unless it belongs to a newer version.
    pub(super) fn remove(&self, kind: &Kind, name: &str) {
        let key = kind.key(name);
        self.release(&key);
        let stored = self.backend.get(&key);
        if stored.is_some_and(|value| kind.fault(&key, &value) != Some(Unreadable::Newer)) {
            self.backend.remove(&key);
        }
    }

    /// Every key of Parlour's, in no order.
    pub(super) fn keys(&self) -> Vec<String> {
        let mut keys = self.backend.keys();
        keys.retain(|key| key.starts_with(PREFIX));
        let held = self.held.borrow();
        let only_held = held.iter().filter(|it| self.backend.get(&it.key).is_none());
        keys.extend(only_held.map(|held| held.key.clone()));
        keys
    }

    /// The name of every value of this `kind`, in no order.
    pub(super) fn names(&self, kind: &Kind) -> Vec<String> {
        let name = |key: &String| kind.name(key).map(str::to_owned);
        self.keys().iter().filter_map(name).collect()
    }

    /// Removes everything of Parlour's, and nothing else.
    pub fn erase(&self) {
        self.held.take();
        for key in self.keys() {
            self.backend.remove(&key);
        }
        self.report(&|trouble| (trouble.full, trouble.damaged, trouble.newer) = (false, 0, false));
    }
}
