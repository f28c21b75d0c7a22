//! The one streak of daily deals and puzzles, and which try at a deal is the first.

use crate::device::*;
use crate::portable::{finished, puzzle_settings};
use parlour::engine::puzzle::Origin;
use parlour::testing::site::*;
use std::rc::Rc;

fn played(days: &[u32]) -> Services {
    let tab = open_tab(&Memory::default());
    for &day in days {
        finish(&tab, start(&tab, daily(day)));
    }
    tab
}

/// The streak at that `hour` in UTC on that `day`, with the day of the month to catch up on.
fn streak_at(tab: &Services, day: u32, hour: u64) -> (usize, Option<u32>) {
    let results = DailyResults::of(&tab.store, &tab.store.player());
    let streak = results.streak(moment(day, hour), december(day));
    (streak.days, streak.catch_up.map(|date| date.parts().2))
}

#[test]
fn a_missed_day_can_be_made_up_until_its_deal_closes() {
    for (days, hour, expected) in [
        (&[10, 11, 12][..], 8, (3, Some(13))),
        (&[10, 11, 12, 14], 8, (4, Some(13))),
        (&[10, 11, 12, 14, 13], 8, (5, None)),
        (&[10, 11, 12, 14], 12, (1, None)),
        (&[10, 11, 12], 12, (0, None)),
        (&[10, 11, 12, 13], 8, (4, None)),
        (&[14], 8, (1, None)),
        (&[], 8, (0, None)),
    ] {
        assert_eq!(streak_at(&played(days), 14, hour), expected, "{days:?} at {hour}:00");
    }
}

#[test]
fn an_unfinished_first_try_is_offered_and_counts_for_its_own_day_once_finished() {
    let tab = played(&[10]);
    let open = start(&tab, daily(11));
    finish(&tab, start(&tab, daily(12)));
    assert_eq!(streak_at(&tab, 12, 15), (1, Some(11)));
    finish(&tab, tab.store.game(&open.id).unwrap());
    assert_eq!(streak_at(&tab, 12, 15), (3, None));
}

#[test]
fn streaks_outlast_their_games() {
    let tab = played(&[1, 2, 3, 4, 11, 12]);
    tab.store.remove_from_history(&tab.store.player(), &tab.store.listings());
    assert_eq!(streak_at(&tab, 12, 15), (2, None));
    assert_eq!(DailyResults::of(&tab.store, &tab.store.player()).longest_streak(), 4);
}

fn counting_games(store: &Store) -> Vec<String> {
    store.listings().into_iter().filter(|game| game.counts).map(|game| game.id).collect()
}

#[test]
fn of_tries_on_two_devices_the_earlier_is_the_first_on_both() {
    let devices = [Memory::default(), Memory::default()];
    let [earlier, _] = [&devices[1], &devices[0]].map(|device| {
        let tab = open_tab(device);
        register(&tab, "Ada");
        finish(&tab, start(&tab, daily(11))).id
    });
    swap_backups(devices.each_ref());
    for store in devices.each_ref().map(Memory::tab) {
        assert_eq!((store.listings().len(), counting_games(&store)), (2, vec![earlier.clone()]));
    }
}

#[test]
fn of_tries_prepared_in_two_tabs_the_one_begun_second_is_practice() {
    let device = Memory::default();
    let tabs = [open_tab(&device), open_tab(&device)];
    let prepared = tabs.each_ref().map(|it| SavedGame { counts: true, ..it.new_game(daily(11)) });
    let [first, second] = [0, 1].map(|index| begin(&tabs[index], prepared[index].clone()));
    finish(&tabs[1], second);
    assert_eq!(counting_games(&device.tab()), [first.id]);
}

#[test]
fn a_day_whose_deal_was_deleted_unfinished_can_be_kept_by_its_puzzle() {
    let tab = played(&[10]);
    let open = start(&tab, daily(11));
    tab.store.remove_from_history(&tab.store.player(), &[open.listing()]);
    assert_eq!(streak_at(&tab, 12, 8), (1, Some(11)));
    assert_eq!(streak_at(&tab, 12, 12), (0, None));
    solve(&tab, 11, "", true);
    assert_eq!(streak_at(&tab, 12, 12), (2, None));
}

/// Solves the puzzle of that `day` after the moves `before`.
fn solve(tab: &Services, day: u32, before: &str, counts: bool) {
    let settings = puzzle_settings(Origin::Date(december(day)));
    let record = finished(settings.clone()).to_string().replace(".5c", &format!(".{before}5c"));
    let game = tab.new_game(settings.into());
    begin(tab, SavedGame { counts, record: Rc::new(record.parse().unwrap()), ..game });
}

#[test]
fn either_the_puzzle_or_the_deal_keeps_a_day_and_practice_does_not() {
    let tab = played(&[8, 10]);
    for (day, counts) in [(7, false), (9, true), (10, true), (11, true)] {
        solve(&tab, day, "", counts);
    }
    tab.store.remove_from_history(&tab.store.player(), &tab.store.listings());
    assert_eq!(streak_at(&tab, 11, 15), (4, None));
    assert_eq!(DailyResults::of(&tab.store, &tab.store.player()).longest_streak(), 4);
}

#[test]
fn stars_belong_to_the_person_and_the_first_solve_counts_on_both_devices() {
    let devices = [Memory::default(), Memory::default()];
    for (device, before) in [(&devices[0], "3cu"), (&devices[1], "")] {
        let tab = open_tab(device);
        register(&tab, "Ada");
        solve(&tab, 11, before, true);
    }
    swap_backups(devices.each_ref());
    for store in devices.each_ref().map(Memory::tab) {
        let stars = |name| DailyResults::of(&store, &named(&store, name)).stars(december(11));
        assert_eq!((stars("Ada"), stars("Guest")), (2, 0));
        remove(&store, "Ada", true);
    }
    assert!(!devices[0].entries.borrow().keys().any(|key| key.contains("stars")));
}
