//! What the tests of storage and of the live table share.

use crate::portable::sitting_settings;
use parlour::engine::Record;
use parlour::engine::point_match::{Bet, Move};
use parlour::testing::site::*;
use std::rc::Rc;

pub const POINT_MATCH: Slot = Slot("point-match");

/// A game of a guest whose id is `owner`.
pub fn saved(id: &str, record: Record) -> SavedGame {
    SavedGame {
        id: id.to_owned(),
        started: 1,
        played: 1,
        counts: true,
        one_tap: false,
        owner: "owner".to_owned(),
        person: None,
        friends: Vec::new(),
        record: Rc::new(record),
    }
}

pub fn bet(chips: u32) -> Move {
    Move::Bet(Bet::of_chips(chips).unwrap())
}

/// A sitting in which these chips have been bet and then given up, a game each.
pub fn sitting(bets: &[u32]) -> SavedGame {
    let mut record = Record::new(sitting_settings(1));
    for &chips in bets {
        for next in [bet(chips), Move::Quit, Move::Another] {
            record.play(next).unwrap();
        }
    }
    saved("sitting", record)
}

/// A device whose guest has `game` on its table.
pub fn device_with(game: &SavedGame) -> Memory {
    let device = Memory::default();
    device.tab().enrolled_player(&|| game.owner.clone());
    device.tab().begin(game.clone());
    device
}

/// Leaves `device` no room for anything more.
pub fn fill(device: &Memory) {
    device.quota.set(Some(device.used()));
}

/// The text of every game's record, in alphabetical order.
pub fn records(device: &Memory) -> Vec<String> {
    let games = device.tab().listings().into_iter();
    let mut records: Vec<_> = games.map(|game| game.record).collect();
    records.sort();
    records
}

pub fn restore(device: &Memory, entries: &Entries) -> Result<Restored, BackupError> {
    restore_with(device, entries, Room::ForAll)
}

pub fn restore_with(
    device: &Memory,
    entries: &Entries,
    room: Room,
) -> Result<Restored, BackupError> {
    let (mut restore, store) = (Restore::new(entries.clone()), device.tab());
    let mut slices = std::iter::repeat_with(|| restore.work(&store, room));
    slices.find_map(|outcome| outcome).unwrap()
}

/// `body` as a whole value of this `version` under `key`.
pub fn sealed(version: u32, key: &str, body: &str) -> String {
    format!("{version}\t{body}\t{:08x}", checksum(&[key, body]))
}
