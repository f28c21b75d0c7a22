//! Released dice, deals and formats never change, on any target.

use super::{caesar_settings, card_settings, finished, friends, puzzle_settings, sitting_settings};
use parlour::engine::high_card::{Level, Mode, Par, REVISION, Settings};
use parlour::engine::point_match::{self, Mode::Challenge};
use parlour::engine::{Date, Record, puzzle::Origin};
use parlour::testing::Generator;
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

/// The games as first released, and those of Tactics again for each later revision of its players.
const FIRST: &str = include_str!("../fixtures/golden-1.txt");
const REVISION_2: &str = include_str!("../fixtures/golden-revision-2.txt");
const WITH_FRIENDS: &str = include_str!("../fixtures/golden-friends.txt");
const DUNGEON: &str = include_str!("../fixtures/golden-dungeon.txt");

/// Each game is its record, a line feed, and its transcript. Blank lines separate games.
fn golden_games(file: &str) -> impl Iterator<Item = (&str, String)> {
    let games = file.trim_end().split("\n\n");
    games.map(|game| {
        game.split_once('\n').map(|(record, text)| (record, format!("{text}\n"))).unwrap()
    })
}

#[test]
fn golden_records_replay_to_their_transcripts() {
    let games: Vec<_> =
        [FIRST, REVISION_2, WITH_FRIENDS, DUNGEON].into_iter().flat_map(golden_games).collect();
    assert_eq!(games.len(), 15);
    for (text, transcript) in games {
        let record: Record = text.parse().unwrap();
        assert_eq!(record.transcript(), transcript);
        assert_eq!(record.to_string(), text);
    }
}

#[test]
fn playing_the_same_settings_again_gives_the_golden_records() {
    assert_eq!(REVISION, 2, "a new revision needs golden games of its own; keep the old to replay");
    let mut par = Par::new(Date::new(2026, 12, 25).unwrap());
    let daily = std::iter::repeat_with(|| par.work()).flatten().next().unwrap();
    let played = [
        finished(caesar_settings("9999", "2x4")),
        finished(sitting_settings(u32::MAX)),
        finished(point_match::Settings::new(42, Challenge)),
        finished(card_settings(42, 5, 2, Mode::Classic).named("Luis O'Neil, Jr.".parse().ok())),
        finished(card_settings(0, 7, 2, Mode::Tactics(Level::Casual))),
        finished(card_settings(3, 2, 1, Mode::Tactics(Level::Sharp))),
        finished(Settings::daily(daily)),
    ];
    let current = golden_games(FIRST).take(4).chain(golden_games(REVISION_2));
    let golden: Vec<&str> = current.map(|(record, _)| record).collect();
    assert_eq!(played.map(|record| record.to_string()).to_vec(), golden);
}

#[test]
fn a_seed_or_a_date_gives_the_golden_dungeon() {
    use parlour::engine::dungeon::{Depth, Settings};
    let date = Settings::of_date(Date::new(2026, 12, 25).unwrap());
    let offered =
        [Settings::of_seed(7, Depth::Cellar), Settings::of_seed(3, Depth::Stubborn), date];
    for (settings, (text, _)) in offered.into_iter().zip(golden_games(DUNGEON)) {
        assert!(Record::new(settings).is_prefix_of(&text.parse().unwrap()));
    }
}

#[test]
fn friends_are_seated_and_written_as_in_the_golden_records() {
    let played = [Mode::Classic, Mode::Tactics(Level::Steady)].map(|mode| {
        let settings = card_settings(42, 6, 1, mode).named("Zoë".parse().ok());
        finished(settings.with_friends(friends(&["Ada", "J. R. ~ Jr."])).unwrap())
    });
    let golden: Vec<&str> = golden_games(WITH_FRIENDS).map(|(record, _)| record).collect();
    assert_eq!(played.map(|record| record.to_string()).to_vec(), golden);
}

#[test]
fn seed_123_gives_the_published_transcript() {
    let transcript = finished(caesar_settings("123", "3x3")).transcript();
    assert_eq!(transcript, include_str!("../cases/caesar-123.txt"));
}

#[test]
fn a_date_gives_the_same_puzzle_on_every_target() {
    let deals = [25, 26, 27].map(|day| {
        let mut generator = Generator::new(Origin::Date(Date::new(2026, 12, day).unwrap()));
        std::iter::repeat_with(|| generator.work()).flatten().next().unwrap().to_string()
    });
    assert_eq!(
        deals,
        ["220201210102110-132-66150", "201011202012-040-2585", "101021022212001-040-45564"]
    );
}

#[test]
fn a_solved_puzzle_has_its_whole_position_in_its_record() {
    let record = finished(puzzle_settings(Origin::Number(1)));
    assert_eq!(record.to_string(), "1.z.1.120102201-040-658.5c3c8c.");
}

#[test]
fn a_seed_of_prizes_keeps_its_deal_and_its_row() {
    let record: Record =
        "1.r.10.1.2.1-aXebNghcImJjipHsAuktyzBvlDxCEwKLnFrSTUGqOMoVWQPfYRZd.".parse().unwrap();
    assert!(record.transcript().contains("\nPrizes: +3 -2 +1 -3 "));
    assert!(record.transcript().ends_with("The winner is: Guest\n"));
}
