//! Adding a backup to a device that has play of its own, or too little room.

use crate::device::*;
use crate::portable::{finished, sitting_settings};
use parlour::engine::Record;
use parlour::testing::site::*;

#[test]
fn a_restore_keeps_the_longer_game_and_both_sides_of_a_fork() {
    let backup = device_with(&sitting(&[1, 2])).tab().export();
    for (here, added, kept) in [
        (&[1][..], 1, &[&[1, 2][..]][..]),
        (&[1, 2, 3], 0, &[&[1, 2, 3]]),
        (&[1, 4], 1, &[&[1, 2], &[1, 4]]),
    ] {
        let device = device_with(&sitting(here));
        assert_eq!(restore(&device, &backup).unwrap().added("game"), added);
        assert_eq!(restore(&device, &backup), Ok(Restored::default()));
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
        restore(&devices[turn % 2], &devices[1 - turn % 2].tab().export()).unwrap();
    }
    let both = [&[1, 3][..], &[2]].map(|bets| sitting(bets).record.to_string());
    for device in devices {
        assert_eq!(records(&device), both);
    }
}

#[test]
fn a_restored_game_in_progress_displaces_a_result_but_not_another_in_progress() {
    let backup = device_with(&sitting(&[1])).tab().export();
    for (here, live, kept) in [
        (finished(sitting_settings(2)), "sitting", None),
        (Record::new(sitting_settings(2)), "here", Some("game in progress")),
    ] {
        let device = device_with(&saved("here", here));
        assert_eq!(restore(&device, &backup).unwrap().kept, kept.as_slice());
        let store = device.tab();
        assert_eq!(store.live(POINT_MATCH, &store.player()).unwrap().id, live);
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
    let restored = restore(&device, &source.tab().export());
    assert_eq!(restored, Err(BackupError::NoRoom));
    assert_eq!(*device.entries.borrow(), before);
}

#[test]
fn a_well_sealed_lie_or_another_sites_key_is_refused() {
    let game = Store::game_key("x");
    for (key, body) in [
        (&*game, "1\tcaesar\twon\t12\t5\t\t\t\t\t1.c.123.3x3.24-.Kled"),
        (&game, "1\tpoint-match\topen\t0\t50\t\t\t\t\t1.p.1.classic.11b."),
        ("other.site", "x"),
    ] {
        let backup = vec![(key.to_owned(), sealed(1, key, body))];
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
    let (backup, all) = (source.tab().export(), source.tab().listings());
    for quota in [60_000, 60_400, 60_800] {
        let device = Memory::default();
        device.quota.set(Some(quota));
        let restored = restore_with(&device, &backup, Room::ForWhatFits).unwrap();
        let (store, added) = (device.tab(), restored.added("game"));
        assert!((20..100).contains(&added), "{added} fit");
        assert_eq!(store.listings(), all[..added]);
        assert_eq!(restored.left_out("game"), all.len() - added);
        assert_eq!(store.live(POINT_MATCH, &store.player()).unwrap(), all[0]);
        assert!((19_000..22_000).contains(&(quota - device.used())));
    }
}

#[test]
fn a_finished_try_beats_an_unfinished_one_either_way_round() {
    for ids in [["luis", "luis"], ["a", "b"], ["b", "a"]] {
        let devices = [Memory::default(), Memory::default()];
        let [here, there] = devices.each_ref().map(open_tab);
        register(&here, ids[0], "Luis");
        register(&there, ids[1], "Luis");
        start(&here, daily(11));
        for day in [10, 11] {
            finish(&there, start(&there, daily(day)));
        }
        let backups = [&there, &here].map(|tab| tab.store.export());
        for (device, backup) in devices.iter().zip(&backups) {
            restore(device, backup).unwrap();
            let tab = open_tab(device);
            finish(&tab, start(&tab, daily(12)));
            assert_eq!(streak(&tab.store, &tab.store.player(), 12), 3);
        }
    }
}

#[test]
fn a_device_keeps_its_own_finished_try_and_settings_and_says_so() {
    let devices = [Memory::default(), Memory::default()];
    let [here, there] = devices.each_ref().map(open_tab);
    let [own, _] =
        [(&here, "b", Pace::Brisk), (&there, "a", Pace::Relaxed)].map(|(tab, id, pace)| {
            register(tab, id, "Luis");
            tab.store.set_preferences(Preferences { pace, ..Preferences::default() });
            finish(tab, start(tab, daily(11)))
        });
    let kept = restore(&devices[0], &there.store.export()).unwrap().kept;
    assert_eq!(kept, ["settings", "first try at a daily deal"]);
    let first_try = here.store.daily_result(&here.store.player(), december(11));
    assert_eq!(first_try.unwrap().id, own.id);
    assert_eq!(here.store.preferences().pace, Pace::Brisk);
}

#[test]
fn newer_values_are_carried_along_and_never_overwritten() {
    let (game, settings) = (Store::game_key("sitting"), "parlour.settings");
    for (key, version, body) in [
        (&*game, 99, "anything"),
        (&game, 1, "1\tpoint-match\topen\t0\t50\t\t\t\t\t2.p.1.classic.."),
        (&game, 1, "1\tchess\topen\t0\t50\t\t\t\t\t1.p.1.classic.."),
        (settings, 1, "sepia\tnormal\t"),
    ] {
        let (device, newer) = (Memory::default(), (key.to_owned(), sealed(version, key, body)));
        restore(&device, &vec![newer.clone()]).unwrap();
        let source = device_with(&sitting(&[1])).tab();
        source.set_preferences(Preferences::default());
        restore(&device, &source.export()).unwrap();

        let store = device.tab();
        store.listings();
        store.preferences();
        assert_eq!(store.trouble(), Trouble { newer: true, ..Trouble::default() }, "{body}");
        assert!(store.export().contains(&newer));
        store.begin(sitting(&[1, 2]));
        store.set_preferences(Preferences::default());
        store.set_aside_damaged();
        assert_eq!(device.get(key), Some(newer.1));
        assert_eq!(records(&device), [sitting(&[1, 2]).record.to_string()]);
    }
}
