//! Seeded properties over Parlour's own transcripts.

use super::outputs::{fault, with_line};
use crate::portable::{card_settings, finished, mutated};
use parlour::engine::caesar::{self, Library, Seed};
use parlour::engine::high_card::{Level, Mode, Move, create_deck};
use parlour::engine::point_match::Bet;
use parlour::engine::referee::{Report, Ruling, check_caesar, check_high_card, neighbours};
use parlour::engine::{Record, Setup, Stream};
use parlour::testing::play_out;

const CAESAR_NAMES: [&str; 10] =
    ["Kled", "Bob", "bob", "JimBob", "ob", "rolleda", "Round", "Zoë", "李明", "ℓℓ"];
const CARD_NAMES: [&str; 19] = [
    "Luis O'Neil, Jr.",
    "Computer1",
    "Computer",
    "Computer2 Smith",
    "Guest",
    "As",
    "Ah 2c",
    "wins",
    "李明",
    "???",
    "A ←[1",
    "A: ['2s']",
    "At round 2:",
    "Hand 1: As",
    "Players: Bob, Computer1",
    "The winner is: Guest",
    "The shuffled deck of card is as follows",
    "The total score of each player is: [1]",
    "Bob,",
];

fn pick<T: Copy>(stream: &mut Stream, among: &[T]) -> T {
    among[stream.below(among.len() as u32) as usize]
}

fn any_caesar(stream: &mut Stream, names: &[&str]) -> Setup {
    let seed = Seed::picked_by(stream.below(u32::MAX));
    let name = caesar::validate_player_name(pick(stream, names)).unwrap();
    let dice = format!("{}x{}", 1 + stream.below(5), 2 + stream.below(4));
    let settings = caesar::Settings::new(seed, name, caesar::validate_sides(&dice).unwrap());
    settings.with_library(pick(stream, Library::ALL)).into()
}

fn any_cards(stream: &mut Stream, names: &[&str], mode: Mode) -> Setup {
    let players = pick(stream, &[2, 3, 4, 5, 7, 13, 18, 26, 27, 51, 52]);
    let settings =
        card_settings(stream.below(u32::MAX), players, 1 + stream.below(3) as usize, mode);
    settings.named(Some(pick(stream, names).parse().unwrap())).into()
}

fn judge(setup: &Setup, output: &str) -> Report {
    match setup {
        Setup::Caesar(settings) => check_caesar(output, Some(settings.sides())),
        _ => check_high_card(output),
    }
    .unwrap()
}

#[test]
fn every_caesar_transcript_is_right_and_gives_its_seed_and_dice_back() {
    let mut stream = Stream::new(1);
    for _ in 0..100 {
        let setup = any_caesar(&mut stream, &CAESAR_NAMES);
        let record = finished(setup.clone());
        let report = check_caesar(&record.transcript(), None).unwrap();
        let Setup::Caesar(settings) = setup else { unreachable!() };
        assert_eq!(report.ruling(), &Ruling::Right, "{record}");
        assert_eq!(
            (report.seed(), report.library(), report.dice(), report.rolls_match()),
            (Some(settings.seed()), Some(settings.library()), Some(settings.sides()), true),
            "{record}"
        );
    }
}

#[test]
fn every_high_card_transcript_is_right() {
    let mut stream = Stream::new(2);
    for _ in 0..600 {
        let mode = pick(&mut stream, &[Mode::Classic, Mode::Classic, Mode::Tactics(Level::Casual)]);
        let record = finished(any_cards(&mut stream, &CARD_NAMES, mode));
        let report = check_high_card(&record.transcript()).unwrap();
        assert_eq!((report.ruling(), report.games()), (&Ruling::Right, 1), "{record}");
    }
}

#[test]
fn a_transcript_with_a_hint_is_right() {
    let mut stream = Stream::new(6);
    for name in CARD_NAMES {
        let settings = card_settings(stream.below(u32::MAX), 4, 2, Mode::Tactics(Level::Casual));
        let mut record = Record::new(settings.named(Some(name.parse().unwrap())));
        play_out(&mut record, Bet::of_chips(1).unwrap(), 1, |record| {
            record.clone().play(Move::Hint).is_ok()
        });
        record.play(Move::Hint).unwrap();
        play_out(&mut record, Bet::of_chips(1).unwrap(), 1, |_| false);
        let report = check_high_card(&record.transcript()).unwrap();
        assert_eq!(report.ruling(), &Ruling::Right, "{record}");
    }
}

/// Returns `line` with one of its values changed to a wrong one.
///
/// The referee accepts any possible word or sum, so those are changed to impossible ones.
fn falsified(line: &str, stream: &mut Stream) -> String {
    let words: Vec<&str> = line.split(|sign: char| !sign.is_alphanumeric()).collect();
    let is_card = |word: &str| word.parse::<parlour::engine::high_card::Card>().is_ok();
    let is_number = |word: &str| word.parse::<u32>().is_ok();
    let last = words[words.len() - 1];
    if line.contains("generated") || line.contains("'s word") || line.contains("encrypted") {
        return format!("{line}{}", pick(stream, &['a', 'q']));
    } else if line.contains("rolled") && stream.below(2) == 0 {
        return line.replace(last, pick(stream, &["0", "1", "11"]));
    }
    let is_name =
        |word: &str| ["Kled", "Bob", "Guest"].contains(&word) || word.starts_with("Computer");
    // The referee takes a name from the player's own line, so it can't be wrong there.
    let is_seat = line.ends_with("']") && !line.starts_with("The");
    let is_fact = |word: &&&str| {
        is_card(word) || is_number(word) && !line.contains("rolled") || is_name(word) && !is_seat
    };
    let facts: Vec<&str> = words.iter().filter(is_fact).copied().collect();
    let fact = pick(stream, &facts);
    let other = match fact {
        "Kled" => "Bob".into(),
        "Bob" => "Kled".into(),
        "Guest" => "Computer1".into(),
        _ if is_name(fact) => "Guest".into(),
        _ if is_number(fact) => (fact.parse::<u32>().unwrap() + 1).to_string(),
        _ => {
            let mut others = create_deck();
            others.retain(|card| card.to_string() != fact);
            pick(stream, &others).to_string()
        }
    };
    let start = fact.as_ptr().addr() - line.as_ptr().addr();
    format!("{}{other}{}", &line[..start], &line[start + fact.len()..])
}

fn plain_game(stream: &mut Stream, round: usize) -> (Setup, String) {
    let setup = match round % 4 {
        0 => any_caesar(stream, &["Kled"]),
        _ => any_cards(stream, &["Guest"], Mode::Classic),
    };
    (setup.clone(), finished(setup).transcript())
}

#[test]
fn changing_one_value_reports_that_line() {
    let mut stream = Stream::new(3);
    for round in 0..800 {
        let (setup, transcript) = plain_game(&mut stream, round);
        let lines = (1..).zip(transcript.lines());
        let lines: Vec<_> = lines.filter(|(_, line)| !line.starts_with("The card at")).collect();
        let (number, line) = pick(&mut stream, &lines);
        let changed = falsified(line, &mut stream);
        let report = judge(&setup, &with_line(&transcript, number, &changed));
        assert_ne!(report.ruling(), &Ruling::Right, "{line}\n{changed}");
        assert_eq!(fault(&report).0, number, "{line}\n{changed}\n{}", report.ruling());
    }
}

#[test]
fn a_transcript_cut_anywhere_before_its_last_line_is_neither_right_nor_wrong() {
    let mut stream = Stream::new(4);
    for round in 0..600 {
        let (setup, transcript) = plain_game(&mut stream, round);
        let last_line = transcript.trim_end().rfind('\n').unwrap();
        let cut = &transcript[..stream.below(last_line as u32) as usize];
        let report = judge(&setup, cut);
        let is_short = matches!(report.ruling(), Ruling::StopsEarly(_) | Ruling::TooLittle(_));
        assert!(
            is_short || cut.is_empty(),
            "{}\n{}",
            cut.lines().last().unwrap_or_default(),
            report.ruling()
        );
    }
}

#[test]
fn an_error_in_a_corrupted_transcript_points_to_an_existing_line() {
    let mut stream = Stream::new(5);
    for round in 0..600 {
        let (setup, transcript) = plain_game(&mut stream, round);
        let mut lines: Vec<String> = transcript.lines().map(String::from).collect();
        for _ in 0..4 {
            let [from, to] = [(); 2].map(|()| stream.below(lines.len() as u32) as usize);
            lines[to] = match stream.below(5) {
                0 => String::new(),
                1 => lines[from].clone(),
                2 => lines[to].clone() + &lines[from],
                3 => format!("{}\n{}", lines[to], lines[from]),
                _ => mutated(&format!("{} ", lines[from]), &mut stream),
            };
        }
        let output = lines.join("\n");
        if let Ruling::Wrong(fault) = judge(&setup, &output).ruling() {
            assert_eq!(neighbours(&output, fault.line(), 0).len(), 1, "{fault}");
        }
    }
}
