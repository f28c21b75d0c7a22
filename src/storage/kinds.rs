//! The registry of stored values: each kind's keys, version, and how two values of it are merged.

use super::codec::{self, Unreadable};
use super::results::{daily, puzzles, reviews, rivals, scoreboard, tables};
use super::{Listing, Store, games, players, preferences};

/// Other sites may share the origin, so no other key is ever read, exported or erased.
pub(super) const PREFIX: &str = "parlour.";
/// Values that could not be read are moved, unchanged, to keys with this prefix.
pub(super) const DAMAGED: &str = "parlour.damaged.";

/// A kind of stored value.
///
/// When several values wait to be written they go in this order, so that nothing is stored before
/// the player who owns it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    /// Someone who has registered.
    Person,
    /// The guest's ids.
    Guest,
    /// A value that belongs to this browser, and is left out of backups.
    Device,
    /// The choices of the settings page.
    Settings,
    /// The last choices in a set-up form.
    Choices,
    /// A marker that a tutorial or notice need not be shown again.
    Seen,
    /// A seed of High Card that has been played.
    Dealt,
    /// A player's first try at a daily deal.
    Daily,
    /// A player's stars in a puzzle.
    Stars,
    /// A win or a loss at a table of Prizes.
    TableResult,
    /// A win in High Card.
    Score,
    /// A friend's score, from a link.
    Rival,
    /// What the coach found in a player's game.
    Review,
    /// One round's scores in a game of High Card in progress.
    Temp,
    /// A game.
    Game,
    /// The id of a player's current game in a slot.
    CurrentGame,
    /// An id of the current player.
    CurrentPlayer,
}

/// Each kind with the start of its keys, and its version. A prefix with no final dot is a whole key.
const KINDS: [(Kind, &str, u32); 17] = [
    (Kind::Person, "parlour.person.", 2),
    (Kind::Guest, "parlour.guest", 1),
    (Kind::Device, "parlour.device.", 1),
    (Kind::Settings, "parlour.settings", 1),
    (Kind::Choices, "parlour.setup.", 1),
    (Kind::Seen, "parlour.seen.", 1),
    (Kind::Dealt, "parlour.dealt.", 1),
    (Kind::Daily, "parlour.daily.", 2),
    (Kind::Stars, "parlour.stars.", 1),
    (Kind::TableResult, "parlour.table.", 1),
    (Kind::Score, "parlour.scoreboard.", 3),
    (Kind::Rival, "parlour.rival.", 2),
    (Kind::Review, "parlour.review.", 2),
    (Kind::Temp, "parlour.temp.", 1),
    (Kind::Game, "parlour.game.", 3),
    (Kind::CurrentGame, "parlour.live.", 2),
    (Kind::CurrentPlayer, "parlour.player", 2),
];

/// A value that is waiting to be stored. It may come from a backup or an earlier format, or not
/// have fitted yet.
#[derive(Clone, Debug)]
pub(super) struct Entry {
    pub kind: Kind,
    /// What follows the kind's prefix in its key.
    pub name: String,
    pub body: String,
}

impl Entry {
    pub(super) fn new(kind: Kind, name: &str, body: &str) -> Self {
        Self { kind, name: name.to_owned(), body: body.to_owned() }
    }

    pub(super) fn key(&self) -> String {
        self.kind.key(&self.name)
    }

    /// The text to store under its key.
    pub(super) fn value(&self) -> String {
        codec::encode(self.kind.version(), &self.key(), &self.body)
    }

    /// What to write to merge this entry into `store`, or `None` if the stored value should stay.
    ///
    /// For results and games the outcome does not depend on which of the two is the stored one, so
    /// two devices that swap backups end up with the same data.
    pub(super) fn merged_into(self, store: &Store) -> Option<Self> {
        let new = &self.body;
        let replaces = match (self.kind, store.body(self.kind, &self.name)) {
            (Kind::Game, _) => return games::merge(store, &self),
            (Kind::CurrentGame, _) => games::should_become_current(store, &self),
            (_, None) => true,
            (Kind::Person | Kind::Guest, Some(old)) => return players::merge(self, &old),
            (Kind::Daily, Some(old)) => daily::precedence(new) < daily::precedence(&old),
            (Kind::Stars, Some(old)) => puzzles::decode(new).ok() < puzzles::decode(&old).ok(),
            (Kind::TableResult, Some(old)) => tables::decode(new).ok() > tables::decode(&old).ok(),
            (Kind::Score, Some(old)) => scoreboard::precedence(new) < scoreboard::precedence(&old),
            (Kind::Rival, Some(old)) => rivals::precedence(new) < rivals::precedence(&old),
            (Kind::Review, Some(old)) => (new.len(), new) > (old.len(), &old),
            (_, Some(_)) => false,
        };
        replaces.then_some(self)
    }
}

impl Kind {
    /// The kinds whose keys end with a dot and their owner's id.
    pub(super) const OWNED: [Self; 7] = [
        Self::Daily,
        Self::Stars,
        Self::TableResult,
        Self::Score,
        Self::Rival,
        Self::Review,
        Self::CurrentGame,
    ];

    /// The kind of `key` and the name after its prefix. It is `None` for the key of a damaged
    /// value, of another site or of an unknown kind.
    pub(super) fn of_key(key: &str) -> Option<(Self, &str)> {
        KINDS.iter().find_map(|&(kind, ..)| Some((kind, kind.name(key)?)))
    }

    /// The key of the value called `name`.
    pub fn key(self, name: &str) -> String {
        [KINDS[self as usize].1, name].concat()
    }

    /// What follows the prefix, if `key` is of this kind.
    pub(super) fn name(self, key: &str) -> Option<&str> {
        let prefix = KINDS[self as usize].1;
        key.strip_prefix(prefix).filter(|name| name.is_empty() || prefix.ends_with('.'))
    }

    pub(super) fn version(self) -> u32 {
        KINDS[self as usize].2
    }

    pub(super) fn is_backed_up(self) -> bool {
        !matches!(self, Self::Device | Self::Temp)
    }

    /// The body of `value`, if its checksum matches and it is in the current format.
    pub(super) fn body<'a>(self, key: &str, value: &'a str) -> Result<&'a str, Unreadable> {
        match codec::decode(self.version(), key, value)? {
            (version, body) if version == self.version() => Ok(body),
            _ => Err(Unreadable::Older),
        }
    }

    /// Checks that `value` can be read. It does not replay a game.
    pub(super) fn check(self, key: &str, value: &str) -> Result<(), Unreadable> {
        self.check_body(self.body(key, value)?)
    }

    pub(super) fn check_body(self, body: &str) -> Result<(), Unreadable> {
        match self {
            Self::Person | Self::Guest => players::decode(self, body).map(drop),
            Self::Settings => preferences::decode(body).map(drop),
            Self::Daily => daily::decode(body).map(drop),
            Self::Stars => puzzles::decode(body).map(drop),
            Self::TableResult => tables::decode(body).map(drop),
            Self::Score => scoreboard::decode(body).map(drop),
            Self::Rival => rivals::decode(body).map(drop),
            Self::Review => reviews::decode(body).map(drop),
            Self::Game => Listing::decode("", body).map(drop),
            _ => Ok(()),
        }
    }
}

/// The name of a value of one of the [`Kind::OWNED`].
pub(super) fn owned_name(subject: &str, owner: &str) -> String {
    [subject, owner].join(".")
}

/// The subject and the owner in an [`owned_name`].
pub(super) fn split_owned_name(name: &str) -> (&str, &str) {
    name.rsplit_once('.').unwrap_or((name, ""))
}
