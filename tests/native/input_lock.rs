//! The input lock's rule: a deliberate press is never lost, however fast, and a press that was meant
//! for the screen before never acts on the next one.

use parlour::testing::site::{InputLock, Press, Risk};

fn tap(time: f64, control: &str, is_in_same_place: bool) -> Press {
    let risk = match control {
        "Another game" | "Play again" => Risk::Dismisses,
        "Place bet" | "Ace of spades" => Risk::Decides,
        _ => Risk::None,
    };
    Press { time, control: control.into(), is_in_same_place, may_be_double: true, risk }
}

/// Taps one spot 40 times at this many `taps_a_second`, starting on the first of `screens`. Each tap
/// that counts brings the next screen's control to that spot. Returns the controls that were pressed.
fn keep_tapping(taps_a_second: u32, screens: &[&'static str]) -> Vec<&'static str> {
    let (mut lock, mut pressed) = (InputLock::default(), Vec::new());
    for time in (0..40).map(|index| f64::from(index) * 1000.0 / f64::from(taps_a_second)) {
        let Some(&control) = screens.get(pressed.len()) else { break };
        if lock.admits(tap(time, control, true)) {
            pressed.push(control);
        }
    }
    pressed
}

#[test]
fn a_run_of_taps_makes_every_roll_and_never_leaves_a_result() {
    for rate in 2..=8 {
        let game = ["Place bet", "Roll", "Roll", "Roll", "Another game", "Place bet"];
        assert_eq!(keep_tapping(rate, &game), game[..4], "{rate} a second");
        assert_eq!(keep_tapping(rate, &["Roll", "Play again"]), ["Roll"], "{rate} a second");
    }
}

#[test]
fn presses_on_one_control_or_in_different_places_all_count_however_fast() {
    let mut lock = InputLock::default();
    let presses = [
        ("Roll", true),
        ("Roll", true),
        ("Another game", false),
        ("25", false),
        ("5", false),
        ("5", true),
        ("Place bet", false),
    ];
    for (time, (control, is_in_same_place)) in (0..).zip(presses) {
        assert!(lock.admits(tap(f64::from(time), control, is_in_same_place)), "{control}");
    }
}

#[test]
fn the_second_half_of_a_double_tap_does_not_press_what_takes_the_first_controls_place() {
    for (gap, may_be_double, counts) in
        [(150.0, true, false), (150.0, false, true), (350.0, true, true)]
    {
        let mut lock = InputLock::default();
        lock.admits(tap(0.0, "Two of clubs", false));
        assert_eq!(
            lock.admits(Press { may_be_double, ..tap(gap, "Five of hearts", true) }),
            counts
        );
    }
}

#[test]
fn a_press_counts_again_after_a_pause_in_the_run() {
    let mut lock = InputLock::default();
    let taps = [
        (0.0, "Roll"),
        (500.0, "Another game"),
        (1000.0, "Another game"),
        (1750.0, "Another game"),
    ];
    assert_eq!(
        taps.map(|(time, control)| lock.admits(tap(time, control, true))),
        [true, false, false, true]
    );
}

#[test]
fn a_result_that_appears_just_before_a_press_is_not_left_by_it() {
    for (delay, counts) in [(100.0, false), (350.0, true)] {
        let mut lock = InputLock::default();
        lock.admits(tap(0.0, "Roll", false));
        assert!(lock.control_appeared("Another game", 2000.0));
        assert_eq!(lock.admits(tap(2000.0 + delay, "Another game", true)), counts);
    }
}

#[test]
fn a_card_is_played_only_once_it_has_been_seen_and_pressing_again_adds_no_wait() {
    for gap in [125.0, 200.0, 333.0, 500.0, 600.0] {
        for ready in (0..2000).step_by(37).map(f64::from) {
            let mut lock = InputLock::default();
            let taps = || (0..40).map(|index| f64::from(index) * gap);
            taps()
                .filter(|&time| time < ready)
                .for_each(|time| _ = lock.admits(tap(time, "Skip", true)));
            let seen = lock.decision_appeared(ready);
            let played = taps()
                .filter(|&time| time >= ready)
                .find(|&time| lock.admits(tap(time, "Ace of spades", true)));
            assert!((250.0..=420.0).contains(&(seen - ready)));
            assert_eq!(
                played,
                taps().find(|&time| time >= seen),
                "every {gap} ms, ready at {ready}"
            );
        }
    }
}
