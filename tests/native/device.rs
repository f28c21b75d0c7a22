//! What the tests of storage and of the live table share.

use crate::portable::sitting_settings;
use parlour::engine::point_match::{Bet, Move};
use parlour::engine::{Date, Game, Record, Setup, high_card::Person};
use parlour::testing::site::*;
use std::{cell::Cell, rc::Rc};

pub const POINT_MATCH: Slot = Slot("point-match");

/// A game of a guest whose id is "owner".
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

/// A newly opened tab. Its clock and its entropy only go up, so no two ids are alike.
pub fn open_tab(device: &Memory) -> Services {
    thread_local!(static TICKS: Cell<u32> = const { Cell::new(0) });
    let tick = || TICKS.replace(TICKS.get() + 1);
    Services {
        store: Rc::new(device.tab()),
        now: Rc::new(move || tick().into()),
        random: Rc::new(tick),
    }
}

/// Registers someone of this `first` name under `id`, and has them play.
pub fn register(tab: &Services, id: &str, first: &str) -> Player {
    tab.store.register(id, &person(first));
    tab.store.player()
}

pub fn person(first: &str) -> Person {
    Person::new(first, "Moreno", "Chile").unwrap()
}

/// Puts `game` on its table, and stores whatever else it keeps.
pub fn begin(tab: &Services, game: SavedGame) -> SavedGame {
    let game = tab.store.begin(game);
    games::at(game.slot()).after_save(&tab.store, &game, 0);
    game
}

/// Begins a game that counts, for whoever is playing.
pub fn start(tab: &Services, setup: impl Into<Setup>) -> SavedGame {
    let game = tab.new_game(setup.into());
    begin(tab, SavedGame { counts: true, ..game })
}

/// Plays a game of High Card to its end, with the first card that each seat may play.
pub fn finish(tab: &Services, mut game: SavedGame) -> SavedGame {
    let record = Rc::make_mut(&mut game.record);
    while record.game().outcome().is_none() {
        let next = record.game().legal_moves().next().unwrap();
        record.play(next).unwrap();
    }
    begin(tab, game)
}

pub fn december(day: u32) -> Date {
    Date::new(2026, 12, day).unwrap()
}

/// The deal of that `day` of December, with a par that took no search to find.
pub fn daily(day: u32) -> Setup {
    Setup::of_record(&format!("1.d.{}.3.1..", december(day))).unwrap()
}

/// The streak of `player` at noon UTC on that `day` of December.
pub fn streak(store: &Store, player: &Player, day: u64) -> usize {
    const NOON_ON_THE_FIRST: u64 = 1_796_126_400_000;
    store.streak(player, NOON_ON_THE_FIRST + (day - 1) * 86_400_000)
}

/// The ids of the games of `player`, in alphabetical order.
pub fn games_of(store: &Store, player: &Player) -> Vec<String> {
    let games = store.listings().into_iter();
    let own = games.filter(|game| player.is(&game.owner));
    let mut ids: Vec<_> = own.map(|game| game.id).collect();
    ids.sort();
    ids
}

/// The first name on each row of the scoreboard.
pub fn winners(store: &Store) -> Vec<String> {
    let rows = read_scoreboard(store).into_iter();
    rows.map(|row| row.details[0].clone()).collect()
}
