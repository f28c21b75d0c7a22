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
        (
            Record::new(sitting_settings(2)),
            "here",
            Some("game in progress"),
        ),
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
    let older = SavedGame {
        played: 0,
        ..saved("older", finished(sitting_settings(2)))
    };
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
        (
            &*game,
            "1\tcaesar\twon\t12\t5\t\t\t\t\t1.c.123.3x3.24-.Kled",
        ),
        (
            &game,
            "1\tpoint-match\topen\t0\t50\t\t\t\t\t1.p.1.classic.11b.",
        ),
        ("other.site", "x"),
    ] {
        let backup = vec![(key.to_owned(), sealed(1, key, body))];
        let restored = restore(&Memory::default(), &backup);
        assert_eq!(restored, Err(BackupError::BadEntry(key.to_owned())));
    }
}
