use super::Store;
use super::kind::Kind;

/// A kind of value that belongs to a player.
pub(super) struct Owned {
    pub kind: &'static Kind,
    /// An id of the owner, given a value's name and body.
    pub owner: fn(&str, &str) -> Option<String>,
    /// The body that the owner already has in the place of one from a backup, under any of their
    /// ids, unless the backup's is better.
    pub counterpart: fn(&Store, &str, &str) -> Option<String>,
}

impl Owned {
    /// A kind of which a player can have any number.
    pub(super) const fn plain(
        kind: &'static Kind,
        owner: fn(&str, &str) -> Option<String>,
    ) -> Self {
        Self { kind, owner, counterpart: |_, _, _| None }
    }
}
