//! A kind of stored value. Each has a version of its own, so one can grow without the rest.

use super::Backend;
use super::seal::{Unreadable, seal, unseal};

/// Other sites may share the origin, so no other key is ever read, exported or erased.
pub(super) const PREFIX: &str = "parlour.";
/// Values that could not be read are kept under this, exactly as found.
pub(super) const DAMAGED: &str = "parlour.damaged.";

pub(super) struct Kind {
    /// The start of its keys or, if there is only one, the whole key.
    pub prefix: &'static str,
    /// Each turns a body into the next version's. The version written is the one after the last.
    pub upgrades: &'static [fn(&str) -> String],
    /// Whether a body can be read.
    pub check: fn(&str) -> Result<(), Unreadable>,
    /// Where a body goes that was meant for a key, given what is really stored: a backup's, or
    /// one that waited for room. `None` if storage has as much already, or has its own.
    pub place: fn(&Self, &dyn Backend, &str, &str) -> Option<String>,
    /// Whether it is of no use beyond the moment, so that a backup leaves it out.
    pub passing: bool,
    /// What a restore calls one that it adds.
    pub noun: &'static str,
    /// What a restore says it kept, when it has passed over another.
    pub own: &'static str,
}

impl Kind {
    /// A kind at version 1 that takes any text, and of which a device keeps its own.
    pub(super) const fn plain(prefix: &'static str) -> Self {
        Self {
            prefix,
            upgrades: &[],
            check: |_| Ok(()),
            place: |_, backend, key, _| backend.get(key).is_none().then(|| key.to_owned()),
            passing: false,
            noun: "other item",
            own: "",
        }
    }

    pub(super) fn key(&self, name: &str) -> String {
        [self.prefix, name].concat()
    }

    /// What follows the prefix, if `key` is of this kind.
    pub(super) fn name<'a>(&self, key: &'a str) -> Option<&'a str> {
        let name = key.strip_prefix(self.prefix)?;
        (name.is_empty() || self.prefix.ends_with('.')).then_some(name)
    }

    fn version(&self) -> u32 {
        self.upgrades.len() as u32 + 1
    }

    pub(super) fn seal(&self, key: &str, body: &str) -> String {
        seal(self.version(), key, body)
    }

    /// The body of `value`, as the latest version has it.
    pub(super) fn open(&self, key: &str, value: &str) -> Result<String, Unreadable> {
        let (version, body) = unseal(self.version(), key, value)?;
        let due = self.upgrades.iter().skip(version as usize - 1);
        Ok(due.fold(body.to_owned(), |body, upgrade| upgrade(&body)))
    }

    /// Why `value` can't be read, if it can't.
    pub(super) fn fault(&self, key: &str, value: &str) -> Option<Unreadable> {
        let body = self.open(key, value);
        body.and_then(|body| (self.check)(&body)).err()
    }

    /// The body that is really under `key`, whatever a tab may be holding for it.
    pub(super) fn stored(&self, backend: &dyn Backend, key: &str) -> Option<String> {
        self.open(key, &backend.get(key)?).ok()
    }
}
