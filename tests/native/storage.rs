//! The storage layer's rules. The hazards are tested again in a real browser, under `tests/site/`.

use crate::device::*;
use crate::portable::{card_settings, finished, mutated};
use parlour::engine::Stream;
use parlour::engine::high_card::Mode;
use parlour::testing::site::*;
use std::{cell::Cell, rc::Rc};

#[test]
fn a_game_is_saved_only_over_its_own_prefix() {
    let (store, start) = (device_with(&sitting(&[])).tab(), sitting(&[]).record);
    let save = |bets| store.save(&start, sitting(bets));
    assert_eq!(save(&[1]), Some(sitting(&[1])));
    assert_eq!(save(&[2]), Some(sitting(&[1])));
    assert_eq!(save(&[1, 2]), Some(sitting(&[1, 2])));
    assert_eq!(store.game("sitting"), Some(sitting(&[1, 2])));
}

#[test]
fn taking_up_an_old_copy_of_a_game_loses_no_move() {
    let store = device_with(&sitting(&[1, 2])).tab();
    assert_eq!(store.begin(sitting(&[1])), sitting(&[1, 2]));
    assert_eq!(store.game("sitting"), Some(sitting(&[1, 2])));
}

#[test]
fn a_mutated_value_is_set_aside_on_a_device_and_refused_in_a_backup() {
    let game = saved("cards", finished(card_settings(2, 2, 1, Mode::Classic)));
    let (key, mut stream) = (Listing::KIND.key("cards"), Stream::new(1));
    let good = device_with(&game).get(&key).unwrap();
    for _ in 0..2000 {
        let (bad, device) = (mutated(&good, &mut stream), Memory::default());
        device.set(&key, &bad);
        let store = device.tab();
        if let Some(read) = store.game("cards") {
            assert_eq!(read.record, game.record);
            continue;
        }
        tidy(&store);
        assert_eq!(device.entries.borrow().values().collect::<Vec<_>>(), [&bad]);
        assert_eq!(device.get(&key).is_some(), store.problems().newer);
        if !store.problems().newer {
            assert_eq!(store.problems().damaged, 1);
            let restored = restore(&Memory::default(), &vec![(key.clone(), bad)]);
            assert_eq!(restored, Err(BackupError::BadEntry(key.clone())));
        }
    }
}

#[test]
fn what_did_not_fit_is_in_the_backup_and_is_saved_once_there_is_room() {
    let device = device_with(&sitting(&[]));
    fill(&device);
    let store = device.tab();
    store.save(&sitting(&[]).record, sitting(&[1]));
    store.mark_seen("notice");
    assert!(store.problems().full);
    assert_eq!(device.tab().game("sitting"), Some(sitting(&[])));

    let elsewhere = Memory::default();
    restore(&elsewhere, &export(&store)).unwrap();
    assert_eq!(records(&elsewhere), [sitting(&[1]).record.to_string()]);
    assert!(elsewhere.tab().has_seen("notice"));

    device.quota.set(None);
    store.set_preferences(Preferences::default());
    assert!(!store.problems().full);
    assert_eq!(device.tab().game("sitting"), Some(sitting(&[1])));
}

#[test]
fn a_game_that_waited_for_room_overwrites_no_other_tabs_moves() {
    let device = device_with(&sitting(&[]));
    let (waiting, start) = (device.tab(), sitting(&[]).record);
    fill(&device);
    waiting.save(&start, sitting(&[1]));
    device.quota.set(None);
    device.tab().save(&start, sitting(&[2, 3]));
    waiting.set_preferences(Preferences::default());
    let both = [&[1][..], &[2, 3]].map(|bets| sitting(bets).record.to_string());
    assert_eq!(records(&device), both);
}

#[test]
fn the_scoreboard_puts_higher_first_then_earlier_and_keeps_boards_apart() {
    let store = Memory::default().tab();
    let ada = store.set_details(&[], details("Ada"), 0).unwrap();
    for (id, players, score, date) in
        [("a", 4, 9, 3), ("b", 4, 12, 5), ("c", 3, 1, 9), ("d", 4, 9, 2), ("b-branch", 4, 13, 6)]
    {
        let board = Board::from(&card_settings(0, players, 1, Mode::Classic));
        write_score(&store, id, &ada, Win { date, score, board });
    }
    let rows =
        read_scoreboard(&store).into_iter().map(|row| format!("{}{}", row.game, row.win.score));
    assert_eq!(rows.collect::<Vec<_>>(), ["c1", "b12", "d9", "a9"]);
}

#[test]
fn two_tabs_that_write_a_game_at_the_same_moment_both_keep_their_moves() {
    let (device, key) = (device_with(&sitting(&[1])), Listing::KIND.key("sitting"));
    let (first, second) =
        (device.get(&key).unwrap(), device_with(&sitting(&[2])).get(&key).unwrap());
    device.set(&key, &second);
    for _tab in 0..2 {
        device.tab().keep_overwritten(&key, &first, &second);
    }
    assert_eq!(records(&device), [1, 2].map(|chips| sitting(&[chips]).record.to_string()));
}

#[test]
fn a_deleted_game_is_not_brought_back_by_a_tab_that_still_has_it() {
    let device = device_with(&sitting(&[]));
    let store = device.tab();
    store.remove_from_history(&store.player(), &store.listings());
    assert_eq!(device.tab().save(&sitting(&[]).record, sitting(&[1])), None);
    assert_eq!(records(&device), [""; 0]);
}

#[test]
fn subscribers_hear_of_every_change_and_of_no_read_until_they_are_dropped() {
    let device = device_with(&sitting(&[]));
    let (store, calls) = (device.tab(), Rc::new(Cell::new(0)));
    let counted = calls.clone();
    let subscriber: Rc<dyn Fn()> = Rc::new(move || counted.set(counted.get() + 1));
    store.subscribe(&subscriber);
    store.listings();
    store.reload(&sitting(&[1]));
    assert_eq!(calls.take(), 0);
    let changes: [&dyn Fn(); 5] = [
        &|| store.mark_seen("notice"),
        &|| drop(store.set_details(&[], details("Ada"), 0)),
        &|| store.remove_from_history(&store.player(), &store.listings()),
        &|| store.refresh(),
        &|| store.erase(),
    ];
    for (index, change) in changes.iter().enumerate() {
        change();
        assert!(calls.take() > 0, "change {index}");
    }
    drop(subscriber);
    store.mark_seen("another");
    assert_eq!(calls.take(), 0);
}
