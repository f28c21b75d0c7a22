//! What each release stored opens whole. The releases wrote these fixtures themselves, so the files
//! are never to be edited or made again.

use crate::device::*;
use crate::interrupted::{Failure, Interrupted};
use parlour::engine::{Record, Verdict, high_card::PrizeTable};
use parlour::testing::site::*;
use serde_json::Value;

fn entries(name: &str) -> Entries {
    entries_of(&fixture(name))
}

/// Luis was playing, and two others are registered.
fn release_1() -> Entries {
    entries("release-1/storage.json")
}

fn name_in(seat: &Seat) -> &str {
    seat.player.as_ref().map_or("nobody", Player::first_name)
}

/// Checks `store` against the first release's values, which are read here field by field.
fn assert_release_1_is_whole(store: &Store) {
    let (luis, rows) = (named(store, "Luis"), read_scoreboard(store));
    assert_eq!(store.player(), luis);
    for (key, value) in release_1() {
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
                assert_eq!(name_in(&game.seats[0]), first, "{key}");
            }
            ["scoreboard", id] => {
                let row = rows.iter().find(|row| row.game == id).expect(&key);
                assert_eq!(row.win.score.to_string(), fields[5]);
                assert_eq!(row.winner.details(), fields[2..5]);
            }
            ["daily", date] => {
                let result = first_try(store, &luis, date.parse().unwrap()).expect(&key);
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
    assert_eq!(days_at(store, &named(store, "Guest"), 25, 12).best_streak, 0);
    assert_eq!((store.problems().damaged, store.problems().newer), (0, false));
}

fn json(name: &str) -> Value {
    serde_json::from_str(&fixture(name)).unwrap()
}

/// Checks `store` against what the second release showed for its device.
fn assert_release_2_is_whole(store: &Store) {
    let games = json("release-2/games.json");
    let games = games.as_array().unwrap();
    assert_eq!(store.listings().len(), games.len());
    for expected in games {
        let name = expected["name"].as_str().unwrap();
        let game = store.game(expected["id"].as_str().unwrap()).expect(name);
        assert_eq!(game.record.transcript(), fixture(&format!("release-2/transcripts/{name}.txt")));
        assert_eq!(name_in(&game.seats[0]), expected["host"], "{name}");
        let friends = game.seats[1..].iter().filter_map(|seat| seat.player.as_ref());
        let registered = friends.filter(|friend| friend.details.person().is_some());
        let registered: Vec<_> = registered.map(Player::first_name).collect();
        assert_eq!(Value::from(registered), expected["friends"], "{name}");
    }
    let roster = store.roster();
    let listed = roster.active().filter(|player| player.details.person().is_some());
    let listed: Vec<_> = listed.map(Player::first_name).collect();
    assert_eq!(listed, ["Ann", "Luis", "Zoë A."]);
    assert_eq!(store.player().first_name(), "Luis");
    assert_eq!(store.signature(), "Gus");
    assert_eq!(winners(store).len(), fixture("release-2/scoreboard.txt").lines().count() - 1);
    for (first, expected) in json("release-2/tallies.json")["people"].as_object().unwrap() {
        assert_tallies(store, &named(store, first), expected, games);
    }
    assert_eq!((store.problems().damaged, store.problems().newer), (0, false));
}

fn assert_tallies(store: &Store, player: &Player, expected: &Value, games: &[Value]) {
    let first = player.first_name();
    let verdict = |game: Listing| {
        Some(games::ui_for(game.slot()).summary(&game, game.seat_of(player)?).verdict)
    };
    let verdicts: Vec<_> = store.listings().into_iter().filter_map(verdict).collect();
    assert_eq!(verdicts.len(), expected["games"], "{first}");
    for (word, verdict) in [("won", Verdict::Won), ("lost", Verdict::Lost)] {
        assert_eq!(
            verdicts.iter().filter(|&&it| it == Some(verdict)).count(),
            expected[word],
            "{first}"
        );
    }

    let (rivals, against) = (rivals_of(store, player), expected["against"].as_array().unwrap());
    let mut counted = 0;
    for row in against {
        let theirs = rivals
            .iter()
            .filter(|it| row["name"] == it.name || row["name"] == "A friend" && it.name.is_empty());
        let outcomes: Vec<_> =
            theirs.filter_map(|it| Some(it.answer.as_ref()?.score.cmp(&it.score))).collect();
        for (word, order) in [("won", 1), ("level", 0), ("lost", -1)] {
            assert_eq!(
                outcomes.iter().filter(|&&it| it as i8 == order).count(),
                row[word],
                "{first}"
            );
        }
        counted += outcomes.len();
    }
    assert_eq!(rivals.iter().filter(|rival| rival.answer.is_some()).count(), counted, "{first}");

    for day in 1..=31 {
        let result = first_try(store, player, december(day));
        let result = result.map(|it| serde_json::json!({ "score": it.score, "par": it.par }));
        assert_eq!(result.as_ref(), expected["dailies"].get(december(day).to_string()), "{first}");
    }
    assert_eq!(streak(store, player, 28), expected["streak"], "{first}");
    for slot in Slot::all() {
        let name = expected["inProgress"].get(slot.name());
        let id = name.map(|name| &games.iter().find(|game| game["name"] == *name).unwrap()["id"]);
        // Those releases showed a game in progress only to its host.
        let own = store.in_progress(slot, player).filter(|it| it.seat_of(player) == Some(0));
        assert_eq!(own.map(|it| it.id.into()).as_ref(), id, "{first}");
    }
}

/// The player whom the third release's fixture calls `label`. Its two people whose details differ
/// only in letter case are one player now, with the later details.
fn labelled(store: &Store, label: &str) -> Option<Player> {
    let label = label.trim_start_matches("friend:");
    store.roster().everyone().find(|it| !label.is_empty() && it.details.is_called(label)).cloned()
}

/// Checks `store` against what the third release showed for its device.
fn assert_release_3_is_whole(store: &Store) {
    let (games, tallies) = (json("release-3/games.json"), json("release-3/tallies.json"));
    let games = games.as_array().unwrap();
    assert_eq!(store.listings().len(), games.len());
    for expected in games {
        let name = expected["name"].as_str().unwrap();
        let game = store.game(expected["id"].as_str().unwrap()).expect(name);
        assert_eq!(game.record.transcript(), fixture(&format!("release-3/transcripts/{name}.txt")));
        let owners = expected["owners"].as_array().unwrap().iter();
        let owners: Vec<_> = owners.map(|it| labelled(store, it.as_str().unwrap())).collect();
        assert_eq!(
            game.seats.into_iter().map(|it| it.player).collect::<Vec<_>>(),
            owners,
            "{name}"
        );
    }
    let listed = ["Ann", "Cy", "Di", "eva", "Flo", "Hal", "Luis", "Noor", "Sam", "Sam", "Guest"];
    assert_eq!(first_names(store), listed);
    assert_eq!((store.player().first_name(), &*store.signature()), ("Luis", "Gus"));
    let rows = fixture("release-3/scoreboard.txt").replace("Eva", "eva");
    let rows = rows.lines().skip(1).map(|row| row.split(' ').next().unwrap());
    assert_eq!(winners(store), rows.collect::<Vec<_>>());

    let mut people = tallies["people"].as_object().unwrap().clone();
    people.remove("Eva Ruiz");
    (people["eva ruiz"]["games"], people["eva ruiz"]["won"]) = (2.into(), 2.into());
    for (label, expected) in &people {
        let player = labelled(store, label).expect(label);
        assert_tallies(store, &player, expected, games);
        assert_eq!(!player.is_active(), expected["removed"], "{label}");
        let solved = Solved::of(store, &player);
        assert_eq!(days_at(store, &player, 28, 12).best_streak, expected["bestStreak"], "{label}");
        let stars = solved.origins().map(|it| (it.to_string(), solved.stars(it)));
        assert_eq!(Value::from_iter(stars), expected["stars"], "{label}");
        let at_tables = TableResults::of(store, &player);
        let tables = PrizeTable::ALL.map(|it| (it.to_string(), <[_; 2]>::from(at_tables.at(it))));
        let played = tables.into_iter().filter(|(_, [played, _])| *played > 0);
        assert_eq!(Value::from_iter(played), expected["tables"], "{label}");
    }
    assert_eq!(games_of(store, &named(store, "Cy")).len(), 3);
    assert!(store.in_progress(Slot::HighCard, &named(store, "Flo")).is_some());
    assert!(reviewed_cost(store, "edb8c0d085c1", &store.player()).is_some());
    assert_eq!((store.problems().damaged, store.problems().newer), (0, false));
}

/// The first release's device after the second release had opened it and been played on.
fn assert_upgraded_is_whole(store: &Store) {
    let games =
        ["Luis", "Ben", "Zoë A.", "李", "Guest"].map(|it| games_of(store, &named(store, it)).len());
    assert_eq!(games, [21, 1, 1, 1, 2]);
    assert_eq!(streak(store, &named(store, "Luis"), 25), 3);
    assert_eq!(winners(store), ["李", "Luis"]);
}

type Check = fn(&Store);
const DEVICES: [(&str, &str, Check); 5] = [
    ("release-1/storage.json", "release-1/backup.json", assert_release_1_is_whole),
    ("release-2/storage.json", "release-2/backup.json", assert_release_2_is_whole),
    ("release-2/upgraded-storage.json", "release-2/upgraded-backup.json", assert_upgraded_is_whole),
    // The second release's device once the third had converted it.
    ("format-3/storage.json", "format-3/backup.json", assert_release_2_is_whole),
    ("release-3/storage.json", "release-3/backup.json", assert_release_3_is_whole),
];

#[test]
fn each_device_is_whole_in_place_from_its_backup_and_through_a_backup_of_today() {
    for (storage, backup, assert_whole) in DEVICES {
        let (device, restored, carried) =
            (device_of(entries(storage)), Memory::default(), Memory::default());
        assert_whole(&started(&device));
        restore(&restored, &entries(backup)).unwrap();
        assert_whole(&restored.tab());
        restore(&carried, &export(&device.tab())).unwrap();
        assert_whole(&carried.tab());
        assert_eq!(restore_for(&device, &entries(backup), "Guest").added, [], "{backup}");
        assert_whole(&device.tab());
    }
}

/// The third release's device once it was converted, and its backup.
#[test]
fn format_4_opens_whole_and_unchanged() {
    let (device, restored) = (device_of(entries("format-4/storage.json")), Memory::default());
    assert_release_3_is_whole(&started(&device));
    assert_eq!(*device.entries.borrow(), entries("format-4/storage.json").into_iter().collect());
    restore(&restored, &entries("format-4/backup.json")).unwrap();
    assert_release_3_is_whole(&restored.tab());
}

#[test]
fn a_friend_who_was_only_named_in_the_second_release_becomes_a_player() {
    let store = started(&device_of(entries("release-2/storage.json")));
    assert!(store.listings().iter().all(|game| game.players().count() == game.seats.len()));
    assert_eq!(named(&store, "Dr.").details.texts(), ["Dr.", "Eve", ""]);
}

#[test]
fn a_second_start_writes_nothing() {
    for (storage, ..) in DEVICES {
        let device = device_of(entries(storage));
        started(&device);
        let backend = Interrupted::after(1, Failure::Closed, &device);
        assert_eq!((repair(&backend.tab()), backend.writes_left.get()), (Ok(()), 1));
        let old = ["alias", "anyone", "guest", "person"];
        assert!(device.keys().iter().all(|key| old.iter().all(|word| !key.contains(word))));
    }
}

#[test]
fn a_conversion_that_stops_after_any_write_is_finished_by_the_next_start() {
    for (storage, _, assert_whole) in DEVICES {
        for writes in 0.. {
            let device = device_of(entries(storage));
            let backend = Interrupted::after(writes, Failure::Closed, &device);
            let _ = repair(&backend.tab());
            assert_whole(&started(&device));
            if backend.writes_left.get() > 0 {
                break;
            }
        }
    }
}

#[test]
fn a_full_device_shows_everything_and_is_converted_once_there_is_room() {
    for (storage, _, assert_whole) in DEVICES {
        for writes in
            [0, 1, 3, 8, 20, 35].into_iter().filter(|&it| it < 8 || !storage.contains('3'))
        {
            let device = device_of(entries(storage));
            let store = Interrupted::after(writes, Failure::Full, &device).tab();
            assert_eq!(repair(&store), Err(StorageFull));
            assert_whole(&store);

            let elsewhere = Memory::default();
            restore(&elsewhere, &export(&store)).unwrap();
            assert_whole(&elsewhere.tab());

            // Neither of these may change who gets what is still to be converted.
            store.choose(store.roster().active().next().unwrap());
            assert_eq!(store.set_details(&[], details("New"), 1), Err(StorageFull));
            assert_whole(&started(&device));
        }
    }
}

#[test]
fn released_links_open() {
    ["release-2", "release-3"].into_iter().for_each(assert_links_open);
}

fn assert_links_open(release: &str) {
    for game in json(&format!("{release}/games.json")).as_array().unwrap() {
        let transcript =
            fixture(&format!("{release}/transcripts/{}.txt", game["name"].as_str().unwrap()));
        let is_the_game =
            |record: Record| record.transcript().lines().count() == transcript.lines().count();
        for links in [game, &game["earlier"]] {
            let query = |kind: &str| links[kind].as_str().map(|link| Route::parse(link).1);
            assert!(query("watch").is_none_or(|it| is_the_game(links::read_watch(&it).unwrap())));
            assert!(query("beat").is_none_or(|it| is_the_game(links::read_beat(&it).unwrap().0)));
            let names = Slot::all()
                .map(games::info)
                .find(|info| game["table"] == info.slot.name())
                .unwrap()
                .deal_params;
            assert!(query("play").is_none_or(|it| links::verify(&it, names) == Ok(it.clone())));
        }
    }
}

#[test]
fn a_guests_games_go_to_the_only_person_registered() {
    let mut entries = release_1();
    entries.retain(|(key, value)| !key.starts_with("parlour.person.") || value.contains("Luis"));
    let store = started(&device_of(entries));
    assert_eq!(name_in(&store.game("2ef09d59c95b").unwrap().seats[0]), "Luis");
}

#[test]
fn released_rows_and_games_follow_a_correction_which_an_old_backup_does_not_undo() {
    let device = device_of(release_1());
    let store = started(&device);
    let games = games_of(&store, &store.player());
    rename(&store, "Luis", "Luís");
    restore_for(&device, &entries("release-1/backup.json"), "Guest");
    let store = device.tab();
    assert_eq!(winners(&store), ["李", "Luís"]);
    assert_eq!(games_of(&store, &named(&store, "Luís")), games);
    assert_eq!(streak(&store, &store.player(), 25), 3);
}

#[test]
fn a_removed_persons_old_games_do_not_go_to_whoever_registers_next() {
    for (storage, ..) in DEVICES {
        let device = device_of(entries(storage));
        let store = started(&device);
        let (luis, guests) = (named(&store, "Luis"), games_of(&store, &named(&store, "Guest")));
        let games = games_of(&store, &luis);
        remove(&store, "Luis", false);
        let tab = open_tab(&device);
        assert_eq!(games_of(&tab.store, &register(&tab, "Kit")), guests);
        remove(&tab.store, "Kit", true);
        assert_eq!(games_of(&started(&device), &luis), games);
    }
}

#[test]
fn an_old_backup_gives_nothing_to_whoever_is_on_the_device() {
    for (storage, backup, _) in DEVICES {
        let device = Memory::default();
        let tab = open_tab(&device);
        let own = finish(&tab, start(&tab, daily(23))).id;
        let kit = register(&tab, "Kit");
        restore_for(&device, &entries(backup), "Guest");
        let (store, source) = (device.tab(), started(&device_of(entries(storage))));
        assert_eq!((games_of(&store, &store.player()), streak(&store, &kit, 23)), (vec![own], 1));
        let [here, there] = [&store, &source]
            .map(|it| (games_of(it, &named(it, "Luis")), streak(it, &named(it, "Luis"), 25)));
        assert_eq!(here, there);
    }
}

#[test]
fn a_try_whose_game_was_deleted_goes_to_whoever_was_playing() {
    let mut entries = release_1();
    entries.retain(|(key, _)| key != "parlour.game.9c73940ea26a");
    let restored = Memory::default();
    restore(&restored, &entries).unwrap();
    for store in [restored.tab(), started(&device_of(entries))] {
        assert_eq!(streak(&store, &named(&store, "Luis"), 25), 3);
    }
}

#[test]
fn a_backup_with_owners_and_friends_opens_whole() {
    let device = Memory::default();
    restore(&device, &entries("backup-2.json")).unwrap();
    let store = device.tab();
    let (ann, luis) = (named(&store, "Ann"), store.player());
    assert_eq!([&ann, &luis].map(|player| games_of(&store, player).len()), [2, 4]);
    assert!(store.listings().iter().all(|game| store.game(&game.id).is_some()));
    assert_eq!(store.listing("56677ad2181b").unwrap().seat_of(&ann), Some(2));
    assert!(winners(&store) == ["Ann"] && read_scoreboard(&store)[0].win.board.with_friends);
    assert!(store.in_progress(Slot::Caesar, &luis).is_some());
    assert_eq!((streak(&store, &luis, 25), rivals_of(&store, &luis)[0].score), (1, 1));
    assert_eq!(reviewed_cost(&store, "b5c1b06606fc", &luis).map(|it| it.total), Some(2.242));
    assert_eq!(store.problems(), StorageProblems::default());
}
