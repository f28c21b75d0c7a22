use super::Store;
use super::branches::GAME;
use super::high_card::{DAILY, DEALT, OWNED_ROWS, OWNED_TRIES, SCOREBOARD, TEMP, migrate_tries};
use super::kind::Kind;
use super::owned::Owned;
use super::people::{ALIAS, PERSON, PLAYER};
use super::preferences::{CHOICES, SEEN, SETTINGS};
use super::reviews::REVIEW;
use super::rivals::{OWNED_RIVALS, RIVAL};
use super::tables::{LIVE, OWNED_TABLES};

/// Every kind, in the order of a restore: what is small first, and games before their tables.
pub(super) static KINDS: &[&Kind] = &[
    &PERSON,
    &ALIAS,
    &PLAYER,
    &SETTINGS,
    &CHOICES,
    &SEEN,
    &DAILY,
    &SCOREBOARD,
    &DEALT,
    &TEMP,
    &RIVAL,
    &REVIEW,
    &GAME,
    &LIVE,
];

/// The kinds that belong to a player, besides their games.
pub(super) static OWNED: &[&Owned] = &[&OWNED_TABLES, &OWNED_ROWS, &OWNED_TRIES, &OWNED_RIVALS];

/// The kind of `key`, unless it is set aside, foreign, or a later version's.
pub(super) fn kind_of(key: &str) -> Option<&'static Kind> {
    KINDS.iter().copied().find(|kind| kind.name(key).is_some())
}

pub(super) fn owned(kind: &Kind) -> Option<&'static Owned> {
    OWNED.iter().copied().find(|it| it.kind.prefix == kind.prefix)
}

impl Store {
    /// Gives what the first release stored to its owners. It can be stopped at any write, and run
    /// any number of times.
    pub fn migrate(&self) {
        self.migrate_guest();
        migrate_tries(self);
    }
}
