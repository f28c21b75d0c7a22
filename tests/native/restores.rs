//! Adding a backup to a device that has play of its own, or too little room.

use crate::device::*;
use crate::portable::{finished, sitting_settings};
use parlour::engine::Record;
use parlour::testing::site::*;
use std::{cell::Cell, rc::Rc};

#[test]
fn a_restore_keeps_the_longer_game_and_both_sides_of_a_fork() {
    let backup = export(&device_with(&sitting(&[1, 2])).tab());
    for (here, added, kept) in [
        (&[1][..], 1, &[&[1, 2][..]][..]),
        (&[1, 2, 3], 0, &[&[1, 2, 3]]),
        (&[1, 4], 1, &[&[1, 2], &[1, 4]]),
    ] {
        let device = device_with(&sitting(here));
        assert_eq!(games_among(&restore(&device, &backup).unwrap().added), added);
        assert_eq!(restore(&device, &backup).unwrap().added, []);
        let kept = kept.iter().map(|bets| sitting(bets).record.to_string());
        assert_eq!(records(&device), kept.collect::<Vec<_>>());
    }
}

#[test]
fn syncing_two_devices_back_and_forth_keeps_each_branch_once() {
    let devices = [device_with(&sitting(&[1])), device_with(&sitting(&[2]))];
    for turn in 0..6 {
        if turn == 3 {
            let store = devices[0].tab();
            store.save(&sitting(&[1]).record, sitting(&[1, 3]));
        }
        restore(&devices[turn % 2], &export(&devices[1 - turn % 2].tab())).unwrap();
    }
    let both = [&[1, 3][..], &[2]].map(|bets| sitting(bets).record.to_string());
    for device in devices {
        assert_eq!(records(&device), both);
    }
}

#[test]
fn a_restored_game_in_progress_displaces_a_result_but_not_another_in_progress() {
    let backup = export(&device_with(&sitting(&[1])).tab());
    for (here, live, kept) in [
        (finished(sitting_settings(2)), "sitting", None),
        (Record::new(sitting_settings(2)), "here", Some(CurrentGame::KIND)),
    ] {
        let device = device_with(&saved("here", here));
        assert_eq!(restore(&device, &backup).unwrap().kept, kept.as_slice());
        let store = device.tab();
        assert_eq!(store.current_game(POINT_MATCH, &store.player()).unwrap().id, live);
    }
}

#[test]
fn a_restore_that_does_not_fit_changes_nothing() {
    let source = device_with(&sitting(&[1, 2]));
    let older = SavedGame { played: 0, ..saved("older", finished(sitting_settings(2))) };
    source.tab().begin(older);
    let device = device_with(&sitting(&[1]));
    device.quota.set(Some(device.used() + 20));
    let before = device.entries.borrow().clone();
    let restored = restore(&device, &export(&source.tab()));
    assert_eq!(restored, Err(BackupError::NoRoom));
    assert_eq!(*device.entries.borrow(), before);
}

#[test]
fn a_false_game_with_a_good_checksum_or_another_sites_key_is_refused() {
    let game = Listing::KIND.key("x");
    for (key, body) in [
        (&*game, "1\tcaesar\twon\t12\t5\t\t\t\t\t1.c.123.3x3.24-.Kled"),
        (&game, "1\tpoint-match\topen\t0\t50\t\t\t\t\t1.p.1.classic.11b."),
        ("other.site", "x"),
    ] {
        let backup = vec![(key.to_owned(), encoded(1, key, body))];
        let restored = restore(&Memory::default(), &backup);
        assert_eq!(restored, Err(BackupError::BadEntry(key.to_owned())));
    }
}

#[test]
fn what_fits_is_the_games_last_played_with_room_left_to_play_on() {
    const GAMES: u64 = 200;
    let source = device_with(&sitting(&[]));
    // Their ids are not in the order of play, and a short one would fit where a long one did not.
    for played in 0..GAMES {
        let bets = vec![0; played as usize % 2 * 300];
        let game = SavedGame {
            id: (played * 7 % GAMES).to_string(),
            played: played + 2,
            ..sitting(&bets)
        };
        source.tab().begin(game);
    }
    let (backup, all) = (export(&source.tab()), source.tab().listings());
    for quota in [60_000, 60_400, 60_800] {
        let device = Memory::default();
        device.quota.set(Some(quota));
        let restored = restore_with(&device, &backup, Room::ForWhatFits).unwrap();
        let (store, added) = (device.tab(), games_among(&restored.added));
        assert!((20..100).contains(&added), "{added} fit");
        let ids = |games: &[Listing]| games.iter().map(|it| it.id.clone()).collect::<Vec<_>>();
        assert_eq!(ids(&store.listings()), ids(&all[..added]));
        assert_eq!(games_among(&restored.left_out), all.len() - added);
        assert_eq!(store.current_game(POINT_MATCH, &store.player()).unwrap().id, all[0].id);
        assert!((19_000..22_000).contains(&(quota - device.used())));
    }
}

#[test]
fn a_finished_try_beats_an_unfinished_one_either_way_round() {
    for (first, second) in [(0, 1), (1, 0)] {
        let devices = [Memory::default(), Memory::default()];
        let [here, there] = devices.each_ref().map(open_tab);
        register([&here, &there][first], "Luis");
        register([&here, &there][second], "Luis");
        start(&here, daily(11));
        for day in [10, 11] {
            finish(&there, start(&there, daily(day)));
        }
        let backups = [&there, &here].map(|tab| export(&tab.store));
        for (device, backup) in devices.iter().zip(&backups) {
            restore(device, backup).unwrap();
            let tab = open_tab(device);
            finish(&tab, start(&tab, daily(12)));
            assert_eq!(streak(&tab.store, &tab.store.player(), 12), 3);
        }
    }
}

#[test]
fn a_device_keeps_its_earlier_try_and_says_that_it_kept_its_settings() {
    let devices = [Memory::default(), Memory::default()];
    let [here, there] = devices.each_ref().map(open_tab);
    let [own, _] = [(&here, Pace::Brisk), (&there, Pace::Relaxed)].map(|(tab, pace)| {
        register(tab, "Luis");
        tab.store.set_preferences(Preferences { pace, ..Preferences::default() });
        finish(tab, start(tab, daily(11)))
    });
    let kept = restore(&devices[0], &export(&there.store)).unwrap().kept;
    assert_eq!(kept, [Preferences::KIND]);
    here.store.refresh();
    let first_try = first_try(&here.store, &here.store.player(), december(11));
    assert_eq!(first_try.unwrap().id, own.id);
    assert_eq!(here.store.preferences().pace, Pace::Brisk);
}

#[test]
fn newer_values_are_carried_along_and_never_overwritten() {
    let (game, settings) = (Listing::KIND.key("sitting"), "parlour.settings");
    for (key, version, body) in [
        (&*game, 99, "anything"),
        (&game, 1, "1\tpoint-match\topen\t0\t50\t\t\t\t\t2.p.1.classic.."),
        (&game, 1, "1\tchess\topen\t0\t50\t\t\t\t\t1.p.1.classic.."),
        (settings, 1, "sepia\tnormal\t"),
    ] {
        let (device, newer) = (Memory::default(), (key.to_owned(), encoded(version, key, body)));
        restore(&device, &vec![newer.clone()]).unwrap();
        let source = device_with(&sitting(&[1])).tab();
        source.set_preferences(Preferences::default());
        restore(&device, &export(&source)).unwrap();

        let store = started(&device);
        store.listings();
        store.preferences();
        assert_eq!(
            store.problems(),
            StorageProblems { newer: true, ..StorageProblems::default() },
            "{body}"
        );
        assert!(export(&store).contains(&newer));
        store.begin(sitting(&[1, 2]));
        store.set_preferences(Preferences::default());
        tidy(&store);
        assert_eq!(device.get(key), Some(newer.1));
        assert_eq!(records(&device), [sitting(&[1, 2]).record.to_string()]);
    }
}

#[test]
fn a_restore_chooses_the_player_only_on_an_unused_device() {
    let source = open_tab(&Memory::default());
    let ada = register(&source, "Ada");
    for (device, playing) in [(Memory::default(), Some(ada)), (device_with(&sitting(&[1])), None)] {
        assert_eq!(restore(&device, &export(&source.store)).unwrap().now_playing, playing);
        assert_eq!(device.tab().player(), playing.unwrap_or(owner()));
    }
}

#[test]
fn what_is_true_only_of_one_browser_stays_out_of_its_backup() {
    let (store, elsewhere) = (Memory::default().tab(), Memory::default());
    store.note_persistence_prompt();
    restore(&elsewhere, &export(&store)).unwrap();
    assert_eq!([store.persistence_prompts(), elsewhere.tab().persistence_prompts()], [true, false]);
}

/// Counts how often the keys are listed and how many values are read.
struct Counting(Memory, Rc<Cell<(usize, usize)>>);

impl Backend for Counting {
    fn get(&self, key: &str) -> Option<String> {
        self.1.set((self.1.get().0, self.1.get().1 + 1));
        self.0.get(key)
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.0.set(key, value)
    }

    fn remove(&self, key: &str) {
        self.0.remove(key);
    }

    fn keys(&self) -> Vec<String> {
        self.1.set((self.1.get().0 + 1, self.1.get().1));
        self.0.keys()
    }
}

#[test]
fn a_restore_costs_the_sum_of_its_entries_and_the_devices_and_a_start_lists_the_keys_once() {
    let (games, days) = (500, 200);
    let device = device_with(&sitting(&[]));
    let store = device.tab();
    for number in 0..games {
        store.begin(SavedGame { id: number.to_string(), ..sitting(&[]) });
    }
    let dates = std::iter::successors(Some(december(1)), |date| date.previous()).take(days);
    let keys = dates.map(|date| format!("parlour.daily.{date}"));
    let backup = keys.map(|key| (key.clone(), encoded(1, &key, "game\t2\t3\t"))).collect();

    let counts = Rc::new(Cell::new((0, 0)));
    let store = Store::new(Box::new(Counting(device, counts.clone())), tick);
    repair(&store).unwrap();
    streak(&store, &store.player(), 1);
    assert_eq!(counts.take().0, 1);

    finish_restore(&mut Restore::new(backup), &store, Room::ForAll).unwrap();
    let (listings, reads) = counts.get();
    assert!(listings <= 2 && reads < 3 * games + 10 * days, "{listings} listings, {reads} reads");
    assert_eq!(streak(&store, &store.player(), 1), days);
}
