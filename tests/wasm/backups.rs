//! The backup file is read by the browser's JSON parser, so its tests run here.

use crate::portable::mutated;
use parlour::engine::{Date, Stream};
use parlour::testing::site::*;
use wasm_bindgen_test::wasm_bindgen_test;

const VERSION_1: &str = include_str!("../fixtures/backup-1.json");

#[wasm_bindgen_test]
fn a_backup_of_version_1_opens_whole() {
    let (mut entries, store) = (
        read_backup(VERSION_1.as_bytes()).unwrap(),
        Memory::default().tab(),
    );
    let mut restore = Restore::new(entries.clone());
    let added = std::iter::repeat_with(|| restore.work(&store))
        .flatten()
        .next()
        .unwrap()
        .unwrap();
    assert_eq!((added.games, added.rows, added.people), (7, 1, 1));
    assert!(
        store
            .listings()
            .iter()
            .all(|game| store.game(&game.id).is_some())
    );
    assert_eq!(
        read_scoreboard(&store)[0].details,
        ["Zoë", "O'Neil, Jr.", "日本"]
    );
    assert_eq!(
        store.player().unwrap().1.full_name().as_str(),
        "Zoë O'Neil, Jr."
    );
    assert_eq!(store.preferences().pace, Pace::Instant);
    assert_eq!(store.streak(Date::new(2026, 12, 26).unwrap()), 1);
    assert_eq!(store.last_choices(Slot::Caesar), "name=Kled&dice=3x3");
    assert!(store.was_dealt(2) && store.live(Slot::HighCard).is_some());
    assert_eq!(store.trouble(), Trouble::default());
    entries.sort();
    assert_eq!(
        read_backup(write_backup(&store.export()).as_bytes()),
        Ok(entries)
    );
}

#[wasm_bindgen_test]
fn a_backup_survives_an_editor() {
    let entries = read_backup(VERSION_1.as_bytes());
    let marked = format!("\u{feff}{}", VERSION_1.replace('\n', "\r\n"));
    let minified = js_sys::JSON::stringify(&js_sys::JSON::parse(VERSION_1).unwrap()).unwrap();
    let little: Vec<u8> = marked.encode_utf16().flat_map(u16::to_le_bytes).collect();
    let big: Vec<u8> = marked.encode_utf16().flat_map(u16::to_be_bytes).collect();
    for saved in [
        marked.into_bytes(),
        String::from(minified).into_bytes(),
        little,
        big,
    ] {
        assert_eq!(read_backup(&saved), entries);
    }
}

#[wasm_bindgen_test]
fn a_bad_backup_names_its_fault() {
    for (text, why) in [
        (" ", BackupError::Empty),
        (&VERSION_1[..400], BackupError::NotJson),
        (&"[".repeat(200_000), BackupError::NotJson),
        ("null", BackupError::NotABackup),
        ("{\"entries\": {}}", BackupError::NotABackup),
        (
            &VERSION_1.replace("\"version\": 1", "\"version\": 2"),
            BackupError::NewerVersion,
        ),
        (&VERSION_1.replace("Kled", "Klod"), BackupError::Altered),
        (
            &VERSION_1.replace("\"version\": 1", "\"version\": \"1\""),
            BackupError::BadEntry("version".into()),
        ),
        (&" ".repeat(LARGEST_BACKUP_BYTES + 1), BackupError::TooLarge),
    ] {
        assert_eq!(read_backup(text.as_bytes()), Err(why));
    }
}

#[wasm_bindgen_test]
fn a_mutated_backup_gives_no_other_entries() {
    let (entries, mut stream) = (read_backup(VERSION_1.as_bytes()), Stream::new(1));
    for _ in 0..1000 {
        let read = read_backup(mutated(VERSION_1, &mut stream).as_bytes());
        assert!(read.is_err() || read == entries);
    }
}
