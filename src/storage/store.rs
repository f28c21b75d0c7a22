//! Reading and writing values of any type that implements [`Stored`].

use super::backend::Backend;
use super::codec::{self, Unreadable};
use super::raw::{PREFIX, RawStore, StorageFull, StorageProblems};
use crate::sort::sort_by_key;
use std::cell::RefCell;
use std::collections::{HashMap, HashSet};

/// Whom a stored value belongs to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// This browser alone, so backups leave it out.
    Device,
    /// Everyone who plays here.
    Everyone,
    /// One player, whose id ends its name. It is deleted with them.
    Player,
}

/// A type whose values are stored. Each value has a name, which follows the prefix in its key.
pub trait Stored: Sized {
    /// The start of its keys. A prefix with no final dot is the whole key of the only value.
    const PREFIX: &str;
    /// The version of its encoding.
    const VERSION: u32;
    /// Whom its values belong to.
    const SCOPE: Scope;
    /// This type, for code that handles values of many types.
    const KIND: Kind = Kind {
        prefix: Self::PREFIX,
        version: Self::VERSION,
        scope: Self::SCOPE,
        check: |body| Self::decode(body).map(drop),
        merge: |store, entry| Self::decode(&entry.body).ok()?.merge(store, &entry.name),
    };

    /// Its fields, separated by tabs.
    fn encode(&self) -> String;

    /// The value whose fields are in `body`, or why there is none.
    fn decode(body: &str) -> Result<Self, Unreadable>;

    /// Whether to keep this value rather than the `stored` one of the same name. For results it must
    /// not matter which came first, so that two devices that swap backups agree.
    fn replaces(&self, _stored: &Self) -> bool {
        false
    }

    /// What to write to add this value to `store` under `name`, or `None` if nothing.
    fn merge(self, store: &Store, name: &str) -> Option<Entry> {
        let replaces = store.read(name).is_none_or(|stored| self.replaces(&stored));
        replaces.then(|| Entry::new(name, &self))
    }
}

/// Declares a stored type whose value is any text.
macro_rules! stored_text {
    ($(#[$doc:meta])* $name:ident, $prefix:literal, $version:literal, $scope:ident) => {
        $(#[$doc])*
        pub struct $name(pub(in crate::storage) String);

        impl $crate::storage::store::Stored for $name {
            const PREFIX: &str = $prefix;
            const VERSION: u32 = $version;
            const SCOPE: $crate::storage::store::Scope = $crate::storage::store::Scope::$scope;

            fn encode(&self) -> String {
                self.0.clone()
            }

            fn decode(body: &str) -> Result<Self, $crate::storage::codec::Unreadable> {
                Ok(Self(body.to_owned()))
            }
        }
    };
}
pub(super) use stored_text;

/// A [`Stored`] type, as a value.
#[derive(Clone, Copy, Debug)]
pub struct Kind {
    prefix: &'static str,
    pub(super) version: u32,
    pub(super) scope: Scope,
    pub(super) check: fn(&str) -> Result<(), Unreadable>,
    merge: fn(&Store, &Entry) -> Option<Entry>,
}

impl PartialEq for Kind {
    fn eq(&self, other: &Self) -> bool {
        self.prefix == other.prefix
    }
}

impl Kind {
    /// The key of the value called `name`.
    pub fn key(self, name: &str) -> String {
        [self.prefix, name].concat()
    }

    /// What follows the prefix, if `key` is of this kind.
    pub(super) fn name(self, key: &str) -> Option<&str> {
        key.strip_prefix(self.prefix).filter(|name| name.is_empty() || self.prefix.ends_with('.'))
    }

    /// The fields of `value`, if its checksum matches and it is in the current format.
    pub(super) fn body<'a>(self, key: &str, value: &'a str) -> Result<&'a str, Unreadable> {
        let (version, body) = codec::decode(self.version, key, value)?;
        (version == self.version).then_some(body).ok_or(Unreadable::Older)
    }
}

/// A value of any kind that is on its way to storage.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    pub(super) kind: Kind,
    pub(super) name: String,
    pub(super) body: String,
}

impl Entry {
    pub(super) fn new<T: Stored>(name: &str, value: &T) -> Self {
        Self { kind: T::KIND, name: name.to_owned(), body: value.encode() }
    }

    pub(super) fn key(&self) -> String {
        self.kind.key(&self.name)
    }

    /// The text to store under its key.
    pub(super) fn value(&self) -> String {
        codec::encode(self.kind.version, &self.key(), &self.body)
    }

    pub(super) fn merged_into(&self, store: &Store) -> Option<Self> {
        (self.kind.merge)(store, self)
    }
}

/// A value that has been written but has not reached the backend.
struct Unsaved {
    entry: Entry,
    /// The store's revision when its key was first written.
    since: usize,
    /// What the backend had under its key then. Another tab may have changed it since.
    previous: Option<String>,
    /// The key of the value in an earlier format that this was converted from.
    converted_from: Option<String>,
}

/// Parlour's values in a [`Backend`]. What does not fit there stays in memory, so play goes on.
///
/// Reading never writes, so rendering has no side effects on storage.
pub struct Store {
    raw: RawStore,
    unsaved: RefCell<HashMap<String, Unsaved>>,
    random: fn() -> u32,
}

impl std::ops::Deref for Store {
    type Target = RawStore;

    fn deref(&self) -> &RawStore {
        &self.raw
    }
}

impl Store {
    /// A store on `backend`, which makes its ids from `random` numbers.
    pub fn new(backend: Box<dyn Backend>, random: fn() -> u32) -> Self {
        Self { raw: RawStore::new(backend), unsaved: RefCell::default(), random }
    }

    /// A random id for a new game or player.
    pub fn new_id(&self) -> String {
        format!("{:08x}{:04x}", (self.random)(), (self.random)() >> 16)
    }

    /// Picks up what other tabs have written, saves what now fits, and notifies the subscribers.
    pub fn refresh(&self) {
        self.forget_keys();
        self.flush();
        self.notify();
    }

    /// Removes everything of Parlour's, and nothing else.
    pub fn erase(&self) {
        self.unsaved.take();
        self.forget_keys();
        self.saved_keys(PREFIX).iter().for_each(|key| self.remove_key(key));
        let blocked = self.problems().blocked;
        self.set_problems(StorageProblems { blocked, ..StorageProblems::default() });
    }

    /// Each key that starts with `prefix`, saved or not, in no order.
    pub(super) fn keys(&self, prefix: &str) -> Vec<String> {
        let (mut keys, unsaved) = (self.saved_keys(prefix), self.unsaved.borrow());
        let replaced: HashSet<&String> =
            unsaved.values().filter_map(|it| it.converted_from.as_ref()).collect();
        keys.retain(|key| !unsaved.contains_key(key) && !replaced.contains(key));
        keys.extend(unsaved.keys().filter(|key| key.starts_with(prefix)).cloned());
        keys
    }

    /// The name of every value of this `kind`, in no order.
    pub(super) fn names(&self, kind: Kind) -> Vec<String> {
        self.keys(kind.prefix).iter().filter_map(|key| kind.name(key)).map(str::to_owned).collect()
    }

    /// The text under `key`, saved or not.
    pub(super) fn value(&self, key: &str) -> Option<String> {
        let unsaved = self.unsaved.borrow().get(key).map(|it| it.entry.value());
        unsaved.or_else(|| self.get_key(key))
    }

    /// The value called `name`. One that can't be read is reported.
    pub(super) fn read<T: Stored>(&self, name: &str) -> Option<T> {
        let key = T::KIND.key(name);
        let value = self.value(&key)?;
        let read = T::KIND.body(&key, &value).and_then(T::decode);
        read.map_err(|why| self.report_unreadable(&key, &value, why)).ok()
    }

    /// Writes `value` under `name`. Without room, it stays in memory until there is.
    pub(super) fn write<T: Stored>(&self, name: &str, value: &T) {
        self.queue(Entry::new(name, value), None);
        self.flush();
    }

    /// Merges `value` with any stored one called `name`, and writes the result if that differs.
    pub(super) fn add<T: Stored>(&self, name: &str, value: T) {
        if let Some(merged) = value.merge(self, name) {
            self.queue(merged, None);
            self.flush();
        }
    }

    /// Writes `entry` to the backend at once. If there is no room, nothing changes.
    pub(super) fn write_now(&self, entry: &Entry) -> Result<(), StorageFull> {
        match self.value(&entry.key()) {
            Some(stored) if stored == entry.value() => Ok(()),
            _ if self.clear_for(entry) => self.set_key(&entry.key(), &entry.value()),
            _ => Err(StorageFull),
        }
    }

    /// Queues `entry`. The next [`flush`](Self::flush) writes it, and removes `converted_from`.
    pub(super) fn queue(&self, entry: Entry, converted_from: Option<String>) {
        let key = entry.key();
        let (since, previous, earlier_source) = match self.unsaved.borrow_mut().remove(&key) {
            Some(earlier) => (earlier.since, earlier.previous, earlier.converted_from),
            None => (self.revision(), self.get_key(&key), None),
        };
        let converted_from = earlier_source.or(converted_from).filter(|source| *source != key);
        self.unsaved.borrow_mut().insert(key, Unsaved { entry, since, previous, converted_from });
        self.notify();
    }

    /// Saves the unsaved values in the order that they were written, and stops at the first that
    /// does not fit. So a value never reaches the backend before one that it depends on.
    pub(super) fn flush(&self) {
        self.merge_conflicts();
        let mut order: Vec<(usize, Entry)> =
            self.unsaved.borrow().values().map(|it| (it.since, it.entry.clone())).collect();
        sort_by_key(&mut order, |(since, _)| *since);
        let saved = order.iter().try_for_each(|(_, entry)| self.save_unsaved(entry));
        self.set_problems(StorageProblems { full: saved.is_err(), ..self.problems() });
    }

    fn save_unsaved(&self, entry: &Entry) -> Result<(), StorageFull> {
        let key = entry.key();
        let written = self.clear_for(entry).then(|| self.set_key(&key, &entry.value()));
        if written == Some(Ok(())) {
            let source = self.unsaved.borrow_mut().remove(&key).and_then(|it| it.converted_from);
            source.inspect(|source| self.remove_key(source));
        } else if let Some(unsaved) = self.unsaved.borrow_mut().get_mut(&key) {
            unsaved.previous = self.get_key(&key);
        }
        written.unwrap_or(Ok(()))
    }

    /// Merges each unsaved value with whatever another tab has put under its key meanwhile.
    pub(super) fn merge_conflicts(&self) {
        let is_outdated = |key: &String, it: &mut Unsaved| self.get_key(key) != it.previous;
        let outdated: Vec<_> = self.unsaved.borrow_mut().extract_if(is_outdated).collect();
        for (key, Unsaved { entry, converted_from, .. }) in outdated {
            // If the other tab deleted it, saving it would bring it back.
            if let Some(merged) = self.get_key(&key).and_then(|_| entry.merged_into(self)) {
                self.queue(merged, converted_from);
            }
        }
    }

    /// Why the saved value of this `kind` under `key` can't be read, if it can't.
    pub(super) fn unreadable(&self, kind: Kind, key: &str) -> Option<Unreadable> {
        let value = self.get_key(key)?;
        // Some values are only found unreadable by converting or replaying them.
        self.reported(key, &value).or(kind.body(key, &value).and_then(kind.check).err())
    }

    /// Moves away any damaged value under the key of `entry`, and returns whether it may be written.
    pub(super) fn clear_for(&self, entry: &Entry) -> bool {
        let key = entry.key();
        match self.unreadable(entry.kind, &key) {
            None | Some(Unreadable::Older) => true,
            Some(why) => {
                self.get_key(&key).inspect(|value| self.report_unreadable(&key, value, why));
                self.set_aside_damaged();
                self.get_key(&key).is_none()
            }
        }
    }

    /// Removes the value of this `kind` called `name`, unless it belongs to a newer version.
    pub(super) fn remove(&self, kind: Kind, name: &str) {
        let key = kind.key(name);
        let unsaved = self.unsaved.borrow_mut().remove(&key);
        if let Some(unsaved) = unsaved {
            unsaved.converted_from.inspect(|source| self.remove_key(source));
            self.notify();
        }
        if self.get_key(&key).is_some() && self.unreadable(kind, &key) != Some(Unreadable::Newer) {
            self.remove_key(&key);
        }
    }
}
