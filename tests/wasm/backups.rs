//! The backup file is read by the browser's JSON parser, so its tests run here.

use crate::portable::mutated;
use parlour::engine::{Date, Stream};
use parlour::testing::site::*;
use wasm_bindgen_test::wasm_bindgen_test;

const VERSION_1: &str = include_str!("../fixtures/backup-1.json");

fn sorted(mut entries: Entries) -> Entries {
    entries.sort();
    entries
}

#[wasm_bindgen_test]
fn a_backup_of_version_1_opens_whole() {
    let (entries, store) = (read_backup(VERSION_1).unwrap(), Memory::default().tab());
    let mut restore = Restore::new(entries);
    let added = std::iter::repeat_with(|| restore.work(&store, Room::ForAll))
        .flatten()
        .next()
        .unwrap()
        .unwrap();
    let counts = [Listing::KIND, Win::KIND, Player::KIND]
        .map(|kind| added.added.iter().filter(|&&it| it == kind).count());
    assert_eq!(counts, [7, 1, 1]);
    assert!(store.listings().iter().all(|game| store.game(&game.id).is_some()));
    assert_eq!(read_scoreboard(&store)[0].winner.details(), ["Zoë", "O'Neil, Jr.", "日本"]);
    let player = store.player();
    assert_eq!(player.first_name(), "Zoë");
    assert_eq!(store.preferences().pace, Pace::Instant);
    assert!(first_try(&store, &player, Date::new(2026, 12, 25).unwrap()).unwrap().score.is_some());
    assert_eq!(store.last_choices(Slot::Caesar), "name=Kled&dice=3x3");
    assert!(was_dealt(&store, 2) && store.current_game(Slot::HighCard, &player).is_some());
    assert_eq!(store.problems(), StorageProblems::default());
    assert_eq!(read_backup(&write_backup(&export(&store))), Ok(export(&store)));
}

#[wasm_bindgen_test]
fn a_backup_survives_an_editor() {
    let entries = read_backup(VERSION_1);
    let minified = js_sys::JSON::stringify(&js_sys::JSON::parse(VERSION_1).unwrap()).unwrap();
    let mut lines: Vec<_> = VERSION_1.lines().collect();
    lines.swap(5, 6);
    assert!(entries.is_ok());
    assert_eq!(read_backup(&String::from(minified)), entries);
    assert_eq!(read_backup(&lines.join("\r\n")).map(sorted), entries.map(sorted));
}

#[wasm_bindgen_test]
fn a_bad_backup_names_its_fault() {
    for (text, why) in [
        (" ", BackupError::Empty),
        (&VERSION_1[..400], BackupError::NotJson),
        (&"[".repeat(200_000), BackupError::NotJson),
        ("null", BackupError::NotABackup),
        ("{\"entries\": {}}", BackupError::NotABackup),
        (&VERSION_1.replace("\"version\": 1", "\"version\": 2"), BackupError::NewerVersion),
        (&VERSION_1.replace("Kled", "Klod"), BackupError::Altered),
        (
            &VERSION_1.replace("\"version\": 1", "\"version\": \"1\""),
            BackupError::BadEntry("version".into()),
        ),
    ] {
        assert_eq!(read_backup(text), Err(why));
    }
}

#[wasm_bindgen_test]
fn a_mutated_backup_gives_no_other_entries() {
    let (entries, mut stream) = (read_backup(VERSION_1), Stream::new(1));
    for _ in 0..1000 {
        let read = read_backup(&mutated(VERSION_1, &mut stream));
        assert!(read.is_err() || read == entries);
    }
}
