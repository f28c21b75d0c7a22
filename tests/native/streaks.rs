//! The one streak of daily deals and puzzles, and which try at a deal is the first.

use crate::device::*;
use crate::portable::{finished, puzzle_settings};
use parlour::engine::{Stream, puzzle::Origin};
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
    let days = days_at(&tab.store, &tab.store.player(), day, hour);
    (days.streak, days.catch_up.map(|date| date.parts().2))
}

#[test]
fn a_missed_day_can_be_made_up_all_through_the_next() {
    for (days, hour, expected) in [
        (&[10, 11, 12][..], 23, (3, Some(13))),
        (&[10, 11, 12, 14], 8, (3, Some(13))),
        (&[10, 11, 12, 14, 13], 8, (5, None)),
        (&[10, 11, 14], 0, (1, None)),
        (&[10, 11], 0, (0, None)),
        (&[10, 11, 12, 13], 8, (4, None)),
        (&[12, 14], 8, (1, Some(13))),
        (&[14], 8, (1, None)),
        (&[], 8, (0, None)),
    ] {
        assert_eq!(streak_at(&played(days), 14, hour), expected, "{days:?} at {hour}:00");
    }
}

/// The time at `hour` hours after the start of December in UTC, for a player `offset` hours ahead.
fn now_at(hour: u64, offset: i64) -> Now {
    let local = hour.checked_add_signed(offset).unwrap();
    Now { moment: moment(1, 0) + hour * 3_600_000, today: december(1 + local as u32 / 24) }
}

#[test]
fn over_weeks_of_play_in_every_time_zone_a_streak_is_a_run_that_the_calendar_shows() {
    for (seed, offset) in (0..).zip((-12..=14).cycle().take(108)) {
        let (mut stream, mut kept, mut best) = (Stream::new(seed), Vec::new(), 0);
        for hour in (72..24 * 28).step_by(5) {
            let now = now_at(hour, offset);
            let today = now.today.parts().2;
            let days = Days::new(kept.clone(), Vec::new(), now);
            let is = |day: u32, state| days.state(december(day)) == state;
            for day in (1..=today).filter(|&day| !is(day, DayState::Kept)) {
                let is_today_somewhere =
                    (-12..=14).any(|zone| now_at(hour, zone).today == december(day));
                assert_eq!(is(day, DayState::Open), is_today_somewhere || day + 1 == today);
            }
            let since_a_miss = (1..=31).rev().take_while(|&day| !is(day, DayState::Missed));
            let marks: Vec<bool> = since_a_miss.map(|day| is(day, DayState::Kept)).collect();
            assert_eq!(Some(days.streak), marks.split(|kept| !kept).map(<[_]>::len).max());
            assert!(days.best_streak >= best.max(days.streak));
            best = days.best_streak;
            if let Some(day) = days.catch_up.map(|date| date.parts().2) {
                assert!(day < today && is(day, DayState::Open) && is(day - 1, DayState::Kept));
            }
            if stream.below(5) == 0 {
                kept.push(days.catch_up.filter(|_| stream.below(2) == 0).unwrap_or(now.today));
            }
        }
        assert!(best > 1);
    }
}

#[test]
fn a_result_after_its_day_has_closed_is_kept_but_not_for_the_streak() {
    let tab = played(&[10]);
    let settings = puzzle_settings(Origin::Date(december(11)));
    let solved = SavedGame {
        counts: true,
        record: Rc::new(finished(settings.clone())),
        ..tab.new_game(settings.into())
    };
    for (day, state) in [(12, DayState::Kept), (13, DayState::Practised)] {
        note_if_late(&tab.store, &solved, Now { moment: moment(day, 23), today: december(day) });
        begin(&tab, solved.clone());
        assert_eq!(days_at(&tab.store, &tab.store.player(), 14, 12).state(december(11)), state);
        assert_eq!(
            Solved::of(&tab.store, &tab.store.player()).stars(Origin::Date(december(11))),
            3
        );
    }
}

#[test]
fn streaks_outlast_their_games() {
    let tab = played(&[1, 2, 3, 4, 11, 12]);
    tab.store.remove_from_history(&tab.store.player(), &tab.store.listings());
    assert_eq!(streak_at(&tab, 12, 15), (2, None));
    assert_eq!(days_at(&tab.store, &tab.store.player(), 12, 15).best_streak, 4);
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
    assert_eq!(streak_at(&tab, 13, 12), (0, None));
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
    assert_eq!(days_at(&tab.store, &tab.store.player(), 12, 15).best_streak, 4);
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
        let stars =
            |name| Solved::of(&store, &named(&store, name)).stars(Origin::Date(december(11)));
        assert_eq!((stars("Ada"), stars("Guest")), (2, 0));
        remove(&store, "Ada", true);
    }
    assert!(!devices[0].entries.borrow().keys().any(|key| key.contains("stars")));
}
