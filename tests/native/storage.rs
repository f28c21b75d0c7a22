//! The storage layer's rules. The hazards are tested again in a real browser, under `tests/site/`.

use crate::portable::{card_settings, finished, mutated, sitting_settings};
use parlour::engine::high_card::{Mode, Person};
use parlour::engine::point_match::{Bet, Move};
use parlour::engine::{Record, Stream};
use parlour::testing::site::*;
use std::rc::Rc;

fn saved(id: &str, record: Record) -> SavedGame {
    let person = Person::new("Luis", "Moreno", "Chile").ok();
    SavedGame {
        id: id.to_owned(),
        started: 1,
        counts: true,
        person,
        record: Rc::new(record),
    }
}

/// A sitting in which these chips have been bet and then given up, a game each.
fn sitting(bets: &[u32]) -> SavedGame {
    let mut record = Record::new(sitting_settings(1));
    for &chips in bets {
        for next in [
            Move::Bet(Bet::of_chips(chips).unwrap()),
            Move::Quit,
            Move::Another,
        ] {
            record.play(next).unwrap();
        }
    }
    saved("sitting", record)
}

fn device_with(game: &SavedGame) -> Memory {
    let device = Memory::default();
    device.tab().begin(game);
    device
}

fn restore(device: &Memory, entries: &Entries) -> Result<Restored, BackupError> {
    let (mut restore, store) = (Restore::new(entries.clone()), device.tab());
    std::iter::repeat_with(|| restore.work(&store))
        .flatten()
        .next()
        .unwrap()
}

#[test]
fn a_game_is_saved_only_over_its_own_prefix() {
    let store = device_with(&sitting(&[])).tab();
    assert_eq!(store.save(&sitting(&[]), &sitting(&[1])), Saved::Done);
    assert_eq!(
        store.save(&sitting(&[]), &sitting(&[2])),
        Saved::Overtaken(Box::new(sitting(&[1])))
    );
    assert_eq!(store.save(&sitting(&[]), &sitting(&[1, 2])), Saved::Done);
    assert_eq!(store.game("sitting"), Some(sitting(&[1, 2])));
}

#[test]
fn a_restore_keeps_the_longer_game_and_both_sides_of_a_fork() {
    let backup = device_with(&sitting(&[1, 2])).tab().export();
    for (here, added, games) in [(&[1][..], 1, 1), (&[1, 2, 3], 0, 1), (&[1, 4], 1, 2)] {
        let device = device_with(&sitting(here));
        assert_eq!(restore(&device, &backup).unwrap().games, added);
        assert_eq!(restore(&device, &backup), Ok(Restored::default()));
        let kept: Vec<_> = device
            .tab()
            .listings()
            .iter()
            .map(|game| device.tab().game(&game.id).unwrap().record)
            .collect();
        assert_eq!(kept.len(), games);
        for wanted in [sitting(here), sitting(&[1, 2])] {
            assert!(kept.iter().any(|kept| wanted.record.is_prefix_of(kept)));
        }
    }
}

#[test]
fn syncing_two_devices_back_and_forth_keeps_each_branch_once() {
    let devices = [device_with(&sitting(&[1])), device_with(&sitting(&[2]))];
    for turn in 0..6 {
        if turn == 3 {
            devices[0].tab().save(&sitting(&[1]), &sitting(&[1, 3]));
        }
        restore(&devices[turn % 2], &devices[1 - turn % 2].tab().export()).unwrap();
    }
    for device in devices {
        let mut kept: Vec<_> = device
            .tab()
            .listings()
            .into_iter()
            .map(|game| game.record)
            .collect();
        kept.sort();
        assert_eq!(
            kept,
            [&[1, 3][..], &[2]].map(|bets| sitting(bets).record.to_string())
        );
    }
}

#[test]
fn a_restored_game_in_progress_displaces_a_result_but_not_another_in_progress() {
    let backup = device_with(&sitting(&[1])).tab().export();
    for (here, live) in [
        (finished(sitting_settings(2)), "sitting"),
        (Record::new(sitting_settings(2)), "here"),
    ] {
        let device = device_with(&saved("here", here));
        restore(&device, &backup).unwrap();
        assert_eq!(device.tab().live_id(Slot::PointMatch).unwrap(), live);
    }
}

#[test]
fn a_restore_that_does_not_fit_changes_nothing() {
    let source = device_with(&sitting(&[1, 2]));
    source
        .tab()
        .begin(&saved("z", finished(sitting_settings(2))));
    let device = device_with(&sitting(&[1]));
    device.quota.set(Some(device.used() + 20));
    let before = device.entries.borrow().clone();
    assert_eq!(
        restore(&device, &source.tab().export()),
        Err(BackupError::NoRoom)
    );
    assert_eq!(*device.entries.borrow(), before);
}

#[test]
fn a_mutated_value_is_set_aside_on_a_device_and_refused_in_a_backup() {
    let game = saved("cards", finished(card_settings(2, 2, 1, Mode::Classic)));
    let (key, mut stream) = (Store::game_key("cards"), Stream::new(1));
    let good = device_with(&game).get(&key).unwrap();
    for _ in 0..2000 {
        let (bad, device) = (mutated(&good, &mut stream), Memory::default());
        device.set(&key, &bad);
        let store = device.tab();
        if let Some(read) = store.game("cards") {
            assert_eq!(read, game);
        } else {
            assert!(store.trouble().damaged == 1 || store.trouble().newer);
            assert_eq!(device.entries.borrow().values().collect::<Vec<_>>(), [&bad]);
            let restored = restore(&Memory::default(), &vec![(key.clone(), bad)]);
            assert!(restored == Err(BackupError::BadEntry(key.clone())) || store.trouble().newer);
        }
    }
}

#[test]
fn a_well_sealed_lie_is_refused() {
    let key = Store::game_key("x");
    for body in [
        "1\tcaesar\twon\t12\t5\t\t\t\t\t1.c.123.3x3.24-.Kled",
        "1\tpoint-match\topen\t0\t50\t\t\t\t\t1.p.1.classic.11b.",
    ] {
        let value = format!("1\t{body}\t{:08x}", checksum(&[&key, body]));
        assert_eq!(
            restore(&Memory::default(), &vec![(key.clone(), value)]),
            Err(BackupError::BadEntry(key.clone()))
        );
    }
    assert!(
        restore(
            &Memory::default(),
            &vec![("other.site".into(), "2\tx".into())]
        )
        .is_err()
    );
}

#[test]
fn what_did_not_fit_is_in_the_backup_and_is_saved_once_there_is_room() {
    let device = device_with(&sitting(&[]));
    device.quota.set(Some(device.used()));
    let store = device.tab();
    store.save(&sitting(&[]), &sitting(&[1]));
    assert!(store.trouble().full);
    assert_eq!(device.tab().game("sitting"), Some(sitting(&[])));
    assert_eq!(
        store.export(),
        device_with(&sitting(&[1]))
            .tab()
            .export()
            .into_iter()
            .rev()
            .collect::<Vec<_>>()
    );
    device.quota.set(None);
    store.set_preferences(Preferences::default());
    assert!(!store.trouble().full);
    assert_eq!(device.tab().game("sitting"), Some(sitting(&[1])));
}

#[test]
fn the_scoreboard_puts_higher_first_then_earlier_and_keeps_boards_apart() {
    let store = Memory::default().tab();
    for (id, players, score, date) in [
        ("a", 4, 9, 3),
        ("b", 4, 12, 5),
        ("c", 3, 1, 9),
        ("d", 4, 9, 2),
        ("b", 4, 13, 1),
    ] {
        let board = Board::from(&card_settings(0, players, 1, Mode::Classic));
        write_score(
            &store,
            &ScoreRow {
                id: id.into(),
                date,
                details: ["A", "B", "C"].map(String::from),
                score,
                board,
            },
        );
    }
    let rows: Vec<_> = read_scoreboard(&store)
        .into_iter()
        .map(|row| format!("{}{}", row.id, row.score))
        .collect();
    assert_eq!(rows, ["c1", "b12", "d9", "a9"]);
}
