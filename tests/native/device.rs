//! What the tests of storage and of the live table share.

use crate::portable::sitting_settings;
use parlour::engine::point_match::{Bet, Move};
use parlour::engine::{Date, Game, Record, Setup};
use parlour::testing::site::*;
use std::rc::Rc;

pub const POINT_MATCH: Slot = Slot::PointMatch;

/// A guest whose id is the same on every device.
pub fn owner() -> Player {
    Player::new("owner".to_owned(), Details::default())
}

/// A game of that guest.
pub fn saved(id: &str, record: Record) -> SavedGame {
    SavedGame {
        id: id.to_owned(),
        started: 1,
        played: 1,
        counts: true,
        quick_start: false,
        seats: vec![Seat::of(owner())],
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
    let mut records: Vec<_> = games.map(|game| game.record.text).collect();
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
    finish_restore(&mut restore, &store, room)
}

/// Restores `entries`, and chooses whoever has this `first` name for the guest's games.
pub fn restore_for(device: &Memory, entries: &Entries, first: &str) -> Restored {
    let (mut restore, store) = (Restore::new(entries.clone()), device.tab());
    restore.give_to(named(&store, first));
    finish_restore(&mut restore, &store, Room::ForAll).unwrap()
}

pub fn finish_restore(
    restore: &mut Restore,
    store: &Store,
    room: Room,
) -> Result<Restored, BackupError> {
    std::iter::repeat_with(|| restore.work(store, room)).flatten().next().unwrap()
}

/// `body` as a whole value of this `version` under `key`.
pub fn encoded(version: u32, key: &str, body: &str) -> String {
    format!("{version}\t{body}\t{:08x}", checksum(&[key, body]))
}

/// A newly opened tab. Its clock and its entropy only go up, so no two ids are alike.
pub fn open_tab(device: &Memory) -> Services {
    Services {
        date_at: |time| {
            december((time.saturating_sub(moment(1, 0)) / 86_400_000).min(30) as u32 + 1)
        },
        store: Rc::new(device.tab()),
        now: Rc::new(move || tick().into()),
        random: Rc::new(tick),
    }
}

/// Registers the guest, or else someone new, with this `first` name, and has them play.
pub fn register(tab: &Services, first: &str) -> Player {
    let player = tab.store.player();
    let subject = if player.is_guest() { Subject::Register(player) } else { Subject::New };
    subject.save(tab, details(first), None).unwrap();
    tab.store.player()
}

pub fn details(first: &str) -> Details {
    Details::new([first, "Moreno", "Chile"]).unwrap()
}

/// Puts `game` on its table, and stores whatever else it keeps.
pub fn begin(tab: &Services, game: SavedGame) -> SavedGame {
    results::begin(&tab.store, game)
}

/// Begins a game that counts, for whoever is playing.
pub fn start(tab: &Services, setup: impl Into<Setup>) -> SavedGame {
    let game = tab.new_game(setup.into());
    begin(tab, SavedGame { counts: true, ..game })
}

/// Plays a game to its end, with the first card that each seat may play.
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

/// That `hour` in UTC on that `day` of December, in milliseconds since 1970.
pub fn moment(day: u32, hour: u64) -> u64 {
    const DECEMBER_BEGINS: u64 = 1_796_083_200_000;
    DECEMBER_BEGINS + (u64::from(day - 1) * 24 + hour) * 3_600_000
}

/// The streak of `player` at noon UTC on that `day` of December.
pub fn streak(store: &Store, player: &Player, day: u32) -> usize {
    days_at(store, player, day, 12).streak
}

/// The days of `player` in London at that `hour` of that `day` of December.
pub fn days_at(store: &Store, player: &Player, day: u32, hour: u64) -> Days {
    days_of(store, player, Now { moment: moment(day, hour), today: december(day) })
}

/// Whoever has this `first` name, or the guest for "Guest". A registered player comes first.
pub fn named(store: &Store, first: &str) -> Player {
    let roster = store.roster();
    let called = roster.active().filter(|it| it.first_name() == first);
    called.min_by_key(|it| it.details.person().is_none()).expect(first).clone()
}

/// The first name of everyone who can be chosen.
pub fn first_names(store: &Store) -> Vec<String> {
    store.roster().active().map(|it| it.first_name().to_owned()).collect()
}

/// Corrects the first name of whoever is called `from`.
pub fn rename(store: &Store, from: &str, to: &str) {
    store.set_details(&[named(store, from)], details(to), tick().into()).unwrap();
}

/// Removes whoever has this `first` name.
pub fn remove(store: &Store, first: &str, with_play: bool) {
    store.remove_player(&named(store, first), with_play).unwrap();
}

/// Restores each device's backup on the other, twice. A guest's games go to the guest.
pub fn swap_backups(devices: [&Memory; 2]) {
    for _ in 0..2 {
        let [first, second] = devices.map(|device| export(&device.tab()));
        restore_for(devices[0], &second, "Guest");
        restore_for(devices[1], &first, "Guest");
    }
}

/// The entries in the text of a stored `localStorage`, or of a backup file.
pub fn entries_of(json: &str) -> Entries {
    let json: serde_json::Value = serde_json::from_str(json).unwrap();
    let entries = json.get("entries").unwrap_or(&json).as_object().unwrap().iter();
    entries.map(|(key, value)| (key.clone(), value.as_str().unwrap().to_owned())).collect()
}

/// The file of this `name` in `tests/fixtures`.
pub fn fixture(name: &str) -> String {
    std::fs::read_to_string(format!("tests/fixtures/{name}")).expect(name)
}

pub fn device_of(entries: Entries) -> Memory {
    let device = Memory::default();
    device.entries.replace(entries.into_iter().collect());
    device
}

/// A tab as it is once the site has started.
pub fn started(device: &Memory) -> Store {
    let store = device.tab();
    let _ = repair(&store);
    store
}

/// How many of `kinds` are games.
pub fn games_among(kinds: &[Kind]) -> usize {
    kinds.iter().filter(|&&kind| kind == Listing::KIND).count()
}

/// The ids of the games of `player`, in alphabetical order.
pub fn games_of(store: &Store, player: &Player) -> Vec<String> {
    let games = store.listings().into_iter();
    let own = games.filter(|game| game.seat_of(player).is_some());
    let mut ids: Vec<_> = own.map(|game| game.id).collect();
    ids.sort();
    ids
}

/// The first name on each row of the scoreboard.
pub fn winners(store: &Store) -> Vec<String> {
    let rows = read_scoreboard(store).into_iter();
    rows.map(|row| row.winner.details()[0].to_owned()).collect()
}
