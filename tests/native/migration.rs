//! A device that the first release filled. Luis was playing, and two others are registered.

use crate::device::*;
use parlour::testing::site::*;
use std::collections::BTreeMap;
use std::{cell::RefCell, rc::Rc};

type Contents = BTreeMap<String, String>;

fn released() -> Contents {
    serde_json::from_str(include_str!("../fixtures/release-1/storage.json")).unwrap()
}

fn device_of(contents: Contents) -> Memory {
    let device = Memory::default();
    device.entries.replace(contents);
    device
}

/// A tab as it is once the site has started.
fn started(device: &Memory) -> Store {
    let store = device.tab();
    store.migrate();
    store
}

fn named(store: &Store, first: &str) -> Player {
    let mut people = store.people().into_iter();
    people.find(|it| it.first_name() == first).unwrap()
}

/// Checks `store` against the released values, which are read here field by field.
#[track_caller]
fn assert_whole(store: &Store) {
    let (luis, rows) = (named(store, "Luis"), read_scoreboard(store));
    assert_eq!(store.player(), luis);
    for (key, value) in released() {
        let fields: Vec<_> = value.split('\t').collect();
        match key.split('.').collect::<Vec<_>>()[1..] {
            ["game", id] => {
                let first = match (fields[2], fields[7]) {
                    ("high-card", "") => "Guest",
                    (_, "") => "Luis",
                    (_, first) => first,
                };
                let game = store.game(id).expect(&key);
                assert_eq!(game.record.to_string(), fields[10]);
                assert_eq!(store.owner(&game.owner), named(store, first), "{key}");
            }
            ["scoreboard", id] => {
                let row = rows.iter().find(|row| row.id == id).expect(&key);
                assert_eq!(row.score.to_string(), fields[5]);
                assert_eq!(store.owner(&row.owner), named(store, fields[2]));
            }
            ["daily", date] => {
                let result = store.daily_result(&luis, date.parse().unwrap()).expect(&key);
                assert_eq!((&*result.id, result.score), (fields[1], fields[2].parse().ok()));
            }
            ["live", table] => {
                let open = |player| store.in_progress(Slot::named(table).unwrap(), player);
                assert_eq!(open(&luis).expect(&key).id, fields[1]);
                assert_eq!(open(&named(store, "李")), None);
            }
            _ => {}
        }
    }
    assert_eq!((rows.len(), streak(store, &luis, 25)), (2, 3));
    assert_eq!((store.trouble().damaged, store.trouble().newer), (0, false));
}

/// Notes what a device holds after each write.
struct Recorder(Memory, Rc<RefCell<Vec<Contents>>>);

impl Recorder {
    fn note(&self) {
        self.1.borrow_mut().push(self.0.entries.borrow().clone());
    }
}

impl Backend for Recorder {
    fn get(&self, key: &str) -> Option<String> {
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        let fits = self.0.set(key, value);
        self.note();
        fits
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
        self.note();
    }

    fn keys(&self) -> Vec<String> {
        self.0.keys()
    }
}

/// Migrates `device`, and returns what it held after each write.
fn stages_of_migrating(device: &Memory) -> Vec<Contents> {
    let stages = Rc::default();
    Store::new(Box::new(Recorder(device.clone(), Rc::clone(&stages)))).migrate();
    stages.take()
}

#[test]
fn everything_goes_to_its_owner_and_a_second_run_writes_nothing() {
    let device = device_of(released());
    assert_whole(&started(&device));
    let mut untouched = released();
    untouched.retain(|key, _| !key.starts_with("parlour.daily."));
    for (key, value) in untouched {
        assert_eq!(device.get(&key), Some(value));
    }
    assert_eq!(stages_of_migrating(&device).len(), 0);
}

#[test]
fn a_migration_that_stopped_after_any_write_ends_as_one_that_did_not() {
    let stages = stages_of_migrating(&device_of(released()));
    let end = stages.last().unwrap().clone();
    for stage in stages {
        let device = device_of(stage);
        assert_whole(&started(&device));
        assert_eq!(device.entries.take(), end);
    }
}

#[test]
fn a_full_device_shows_everything_and_is_migrated_once_there_is_room() {
    let end = stages_of_migrating(&device_of(released())).pop().unwrap();
    for room in (0..300).step_by(20) {
        let device = device_of(released());
        device.quota.set(Some(device.used() + room));
        let store = started(&device);
        assert!(room > 0 || store.trouble().full);
        assert_whole(&store);

        let elsewhere = Memory::default();
        restore(&elsewhere, &store.export()).unwrap();
        assert_whole(&elsewhere.tab());

        device.quota.set(None);
        started(&device);
        assert_eq!(device.entries.take(), end, "with room for {room}");
    }
}

#[test]
fn a_guests_games_go_to_the_only_person_registered() {
    let mut contents = released();
    contents.retain(|key, value| !key.starts_with("parlour.person.") || value.contains("Luis"));
    let store = started(&device_of(contents));
    let as_guest = store.listing("2ef09d59c95b").unwrap();
    assert!(named(&store, "Luis").is(&as_guest.owner));
}

#[test]
fn released_rows_and_games_follow_a_correction() {
    let store = started(&device_of(released()));
    let games = games_of(&store, &store.player());
    store.correct(&store.player(), &person("Luís"));
    assert_eq!(winners(&store), ["李", "Luís"]);
    assert_eq!(games_of(&store, &named(&store, "Luís")), games);
    assert_eq!(streak(&store, &store.player(), 25), 3);
}

#[test]
fn a_removed_persons_games_do_not_go_to_whoever_plays_next() {
    let device = device_of(released());
    let store = started(&device);
    store.switch_player(&named(&store, "李"));
    store.remove_person(&named(&store, "Luis"));
    let store = started(&device);
    assert_eq!(games_of(&store, &store.player()), ["39653422fb3f"]);
}

#[test]
fn a_released_backup_keeps_its_tries_where_someone_else_has_played_those_days() {
    let device = Memory::default();
    let tab = open_tab(&device);
    finish(&tab, start(&tab, daily(23)));
    let ada = register(&tab, "ada", "Ada");
    restore(&device, &released().into_iter().collect()).unwrap();
    assert_eq!(streak(&tab.store, &named(&tab.store, "Luis"), 25), 3);
    assert_eq!(streak(&tab.store, &ada, 23), 1);
}

#[test]
fn a_try_whose_game_was_deleted_goes_to_whoever_was_playing() {
    let mut contents = released();
    contents.remove("parlour.game.9c73940ea26a").unwrap();
    let restored = Memory::default();
    restore(&restored, &contents.clone().into_iter().collect()).unwrap();
    for store in [restored.tab(), started(&device_of(contents))] {
        assert_eq!(streak(&store, &named(&store, "Luis"), 25), 3);
    }
}

/// The site wrote this backup itself, so it is never to be edited or made again.
#[test]
fn a_backup_with_owners_and_friends_opens_whole() {
    let file = include_str!("../fixtures/backup-2.json");
    let file: serde_json::Value = serde_json::from_str(file).unwrap();
    let contents: Contents = serde_json::from_value(file["entries"].clone()).unwrap();
    let device = Memory::default();
    restore(&device, &contents.clone().into_iter().collect()).unwrap();
    assert_eq!(*device.entries.borrow(), contents);

    let store = started(&device);
    let (ann, luis) = (named(&store, "Ann"), store.player());
    assert_eq!([&ann, &luis].map(|player| games_of(&store, player).len()), [1, 4]);
    assert!(store.listings().iter().all(|game| store.game(&game.id).is_some()));
    assert_eq!(store.game("56677ad2181b").unwrap().friends, ["", ann.id()]);
    assert!(winners(&store) == ["Ann"] && read_scoreboard(&store)[0].board.with_friends);
    assert!(store.in_progress(Slot("caesar"), &luis).is_some());
    assert_eq!((streak(&store, &luis, 25), store.rivals(&luis)[0].score), (1, 1));
    assert_eq!(store.reviewed_cost("b5c1b06606fc"), Some(2.242));
    assert_eq!(store.trouble(), Trouble::default());
}
