//! The list of every stored type, for the code that handles them all: backups and deleting a player.

use super::games::{CurrentGame, Listing};
use super::players::{CurrentPlayer, Player, owned_name, split_owned_name};
use super::preferences::{Choices, DeviceFlag, Preferences, Seen};
use super::results::{daily, days, puzzles, reviews, rivals, runs, scoreboard, tables, temp};
use super::store::{Entry, Kind, Scope, Stored};
use crate::engine::friend_match::Match;

/// A restore writes the kinds in this order. Nothing then comes before what it refers to, and the
/// games, which take the most room, are the first to be left out.
pub(super) const KINDS: [Kind; 19] = [
    Player::KIND,
    DeviceFlag::KIND,
    Preferences::KIND,
    Choices::KIND,
    Seen::KIND,
    scoreboard::Dealt::KIND,
    days::Late::KIND,
    daily::FirstTry::KIND,
    puzzles::Stars::KIND,
    tables::TableResult::KIND,
    runs::RunResult::KIND,
    scoreboard::Win::KIND,
    Match::KIND,
    rivals::Rival::KIND,
    reviews::Reviewed::KIND,
    temp::Temp::KIND,
    Listing::KIND,
    CurrentGame::KIND,
    CurrentPlayer::KIND,
];

/// The kind of `key` and the name after its prefix. It is `None` for the key of a damaged value, of
/// another site or of an unknown kind.
pub(super) fn kind_of(key: &str) -> Option<(Kind, &str)> {
    KINDS.iter().find_map(|&kind| Some((kind, kind.name(key)?)))
}

/// The place of `entry` in the order of [`KINDS`].
pub(super) fn rank(entry: &Entry) -> Option<usize> {
    KINDS.iter().position(|&kind| kind == entry.kind)
}

/// `entry` with each player's id in it replaced by its `new_id`, if it has one.
pub(super) fn with_ids<'a>(mut entry: Entry, new_id: &dyn Fn(&str) -> Option<&'a str>) -> Entry {
    let replaced = |id: &str| new_id(id).map_or_else(|| id.to_owned(), str::to_owned);
    if entry.kind.scope == Scope::Player {
        let (subject, id) = split_owned_name(&entry.name);
        entry.name = owned_name(subject, &replaced(id));
    } else if entry.kind == CurrentPlayer::KIND {
        entry.body = replaced(&entry.body);
    } else if entry.kind == Listing::KIND
        && let Ok(mut game) = Listing::decode(&entry.body)
    {
        for seat in &mut game.seats {
            std::mem::take(&mut seat.ids).iter().for_each(|id| seat.add_id(&replaced(id)));
        }
        entry.body = game.encode();
    }
    entry
}
