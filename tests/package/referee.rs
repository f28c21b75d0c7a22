//! The referee, added in the second release, on complete, truncated and altered transcripts.

use parlour::engine::caesar::{self, Library, Seed, Sides, validate_player_name, validate_sides};
use parlour::engine::referee::{Fault, Report, Rule, Ruling, Shortfall, TooLong, Trial};
use parlour::engine::referee::{LONGEST_OUTPUT_BYTES, REFUSED_ENTRIES};
use parlour::engine::referee::{check_caesar, check_high_card, neighbours, trials};
use parlour::engine::{Field, Record, Setup, high_card};
use std::{error::Error, fmt::Display};

implement!(Report, Shortfall: Clone + Eq);
implement!(Ruling, Fault: Clone + Eq + Display);
implement!(Rule: Copy + Eq + Display);
implement!(TooLong: Copy + Eq + Error);
implement!(Trial: Copy + Eq);

const _: usize = LONGEST_OUTPUT_BYTES;
const _: &[(Field, &[&str])] = REFUSED_ENTRIES;
const _: fn(&str, Option<Sides>) -> Result<Report, TooLong> = check_caesar;
const _: fn(&str) -> Result<Report, TooLong> = check_high_card;
const _: fn(&str, usize, usize) -> Vec<(usize, String)> = neighbours;
const _: fn(Library) -> Vec<Trial> = trials;
const _: fn(usize) -> Result<(), TooLong> = TooLong::check;
const _: fn(&Report) -> &Ruling = Report::ruling;
const _: fn(&Report) -> usize = Report::games;
const _: fn(&Report) -> Vec<Rule> = Report::tested;
const _: fn(&Report) -> Vec<Rule> = Report::untested;
const _: fn(&Report) -> &[String] = Report::remarks;
const _: fn(&Report) -> Option<Seed> = Report::seed;
const _: fn(&Report) -> Option<Library> = Report::library;
const _: fn(&Report) -> Option<Sides> = Report::dice;
const _: fn(&Report) -> bool = Report::rolls_match;
const _: fn(Fault) -> Ruling = Ruling::Wrong;
const _: fn(String) -> Ruling = Ruling::StopsEarly;
const _: fn(Shortfall) -> Ruling = Ruling::TooLittle;
const _: fn(&Fault) -> usize = Fault::line;
const _: fn(&Fault) -> Rule = Fault::rule;
const _: fn(&Fault) -> &str = Fault::expected;
const _: fn(&Fault) -> &str = Fault::found;
const _: fn(&Fault) -> &str = Fault::reason;
const _: fn(&Shortfall) -> &[&'static str] = Shortfall::lines;
const _: fn(&Shortfall) -> &str = Shortfall::example;
const _: fn(&Trial) -> Seed = Trial::seed;
const _: fn(&Trial) -> Sides = Trial::dice;
const _: fn(&Trial) -> Vec<Rule> = Trial::rules;

const CAESAR_RULES: [Rule; 14] = [
    Rule::FiveLetters,
    Rule::RoundsCounted,
    Rule::RoundOrder,
    Rule::SumWithinDice,
    Rule::LowerTakes,
    Rule::Tie,
    Rule::TopSheds,
    Rule::TopWithNoLetter,
    Rule::BothTop,
    Rule::ShedFromFour,
    Rule::PlayerLoses,
    Rule::BobLoses,
    Rule::Cipher,
    Rule::CipherWraps,
];
const HIGH_CARD_RULES: [Rule; 14] = [
    Rule::NewDeck,
    Rule::RoundsCounted,
    Rule::WholeDeck,
    Rule::Shuffled,
    Rule::ShuffledAgain,
    Rule::SameSeats,
    Rule::DealtInTurn,
    Rule::DealtEvenly,
    Rule::HandOrder,
    Rule::HighestCard,
    Rule::SuitOrder,
    Rule::Totals,
    Rule::Winner,
    Rule::TiedWinners,
];

/// Returns what a correct program prints for a game with this `setup`.
fn printed(setup: impl Into<Setup>) -> String {
    let mut record = Record::new(setup.into());
    record.skip(None);
    record.transcript()
}

fn with_usual_dice(output: &str) -> Report {
    check_caesar(output, Some(Sides::default())).unwrap()
}

#[test]
fn the_seed_and_library_of_a_right_output_are_found() {
    let settings = crate::caesar::settings().with_library(Library::MacOs);
    let output = printed(settings.clone());
    let report = check_caesar(&output, None).unwrap();
    assert_eq!((report.ruling(), report.games()), (&Ruling::Right, 1));
    assert_eq!((report.seed(), report.library()), (Some(settings.seed()), Some(Library::MacOs)));
    assert_eq!((report.dice(), report.rolls_match()), (Some(settings.sides()), true));
    assert!(report.tested().contains(&Rule::PlayerLoses));
    assert!(report.untested().contains(&Rule::BobLoses));
    for rule in CAESAR_RULES {
        assert_ne!(report.tested().contains(&rule), report.untested().contains(&rule), "{rule}");
    }
    assert_eq!(with_usual_dice(&output.repeat(2)).games(), 2);
}

#[test]
fn rolls_that_are_not_the_seeds_break_no_rule() {
    let output = printed(crate::caesar::settings());
    // The first round stays a tie, and only the cipher adds up the rolls.
    let (rounds, _) = output.split_once("Round 9").unwrap();
    let report = with_usual_dice(&rounds.replacen("rolled a 4", "rolled a 3", 2));
    assert_eq!(report.ruling(), &Ruling::StopsEarly("Kled rolled a SUM".to_owned()));
    assert!(!report.rolls_match() && with_usual_dice(rounds).rolls_match());
    assert_ne!(report.remarks(), with_usual_dice(rounds).remarks());
}

#[test]
fn a_fault_gives_its_line_and_rule() {
    let output = printed(crate::caesar::settings()).replace("lfjuf", "lfjug");
    let report = with_usual_dice(&output);
    let Ruling::Wrong(fault) = report.ruling() else { panic!("{}", report.ruling()) };
    let line = output.lines().position(|line| line.contains("lfjug")).unwrap() + 1;
    assert_eq!((fault.line(), fault.rule()), (line, Rule::Cipher));
    assert!(fault.expected().contains("lfjuf") && fault.found().contains("lfjug"));
    assert!(fault.reason().starts_with(&Rule::Cipher.to_string()));
    assert!(fault.to_string().starts_with(&format!("line {line}: ")));
    assert_eq!(report.ruling().to_string(), fault.to_string());
    assert!(!report.tested().contains(&Rule::Cipher) && !report.untested().contains(&Rule::Cipher));
}

#[test]
fn neighbours_are_numbered_and_lose_their_colours() {
    let near = neighbours("one\r\n\x1b[31mtwo\x1b[0m\nthree\n", 1, 1);
    assert_eq!(near, [(1, "one".to_owned()), (2, "two".to_owned())]);
}

#[test]
fn an_incomplete_output_reports_its_missing_lines() {
    let report = check_caesar("Hello", None).unwrap();
    let Ruling::TooLittle(lack) = report.ruling() else { panic!("{}", report.ruling()) };
    assert!(lack.lines().contains(&"NAME rolled a SUM"));
    assert!(lack.example().contains("rolled a"));
}

#[test]
fn the_dice_are_asked_for_when_the_ruling_depends_on_them() {
    // Bob rolls 3 and keeps his letter, which is right only if the dice can roll more.
    let round = |yours: u8, bobs: u8, held: usize| {
        let word = "z".repeat(held);
        format!(
            "Ada rolled a {yours}\nBob rolled a {bobs}\nAda's word is: {word}\nBob's word is: z\n"
        )
    };
    let mut output = "The randomly generated word is: zzzzz\n".to_owned() + &round(3, 2, 0);
    output.extend((1..=5).map(|held| round(2, 3, held)));
    output.push_str("Ada has lost the game\nTheir encrypted word is mmmmm");
    assert_eq!(check_caesar(&output, None).unwrap().ruling(), &Ruling::NeedsDice);
    // It keeps every rule, but no seed gives its word.
    assert!(matches!(with_usual_dice(&output).ruling(), Ruling::NotConfirmed(_)));
}

#[test]
fn high_card_is_judged_on_its_own_decks() {
    let output = printed(crate::high_card::settings(high_card::Mode::Classic));
    let report = check_high_card(&output).unwrap();
    assert_eq!((report.ruling(), report.seed()), (&Ruling::Right, None));
    for rule in HIGH_CARD_RULES {
        assert_ne!(report.tested().contains(&rule), report.untested().contains(&rule), "{rule}");
    }
    let report = check_high_card(&output.replace("is: Guest", "is: Computer1")).unwrap();
    assert!(matches!(report.ruling(), Ruling::Wrong(fault) if fault.rule() == Rule::Winner));
}

#[test]
fn an_endless_output_is_refused() {
    assert_eq!(TooLong::check(LONGEST_OUTPUT_BYTES), Ok(()));
    let refusal = TooLong::check(LONGEST_OUTPUT_BYTES + 1).unwrap_err();
    assert!(refusal.to_string().contains("20 MB"));
    let output = "y".repeat(LONGEST_OUTPUT_BYTES + 1);
    assert_eq!(check_caesar(&output, None), Err(refusal));
    assert_eq!(check_high_card(&output), Err(refusal));
}

#[test]
fn the_trials_put_every_rule_to_the_test() {
    let mut reached = Vec::new();
    for trial in trials(Library::Windows) {
        let name = validate_player_name("Ada").unwrap();
        let settings = caesar::Settings::new(trial.seed(), name, trial.dice());
        let output = printed(settings.with_library(Library::Windows));
        assert_eq!(check_caesar(&output, Some(trial.dice())).unwrap().tested(), trial.rules());
        reached.extend(trial.rules());
    }
    assert!(CAESAR_RULES.iter().all(|rule| reached.contains(rule)));
}

#[test]
fn the_engine_refuses_the_entries_that_a_program_must() {
    for field in [Field::CaesarSeed, Field::CaesarName, Field::Dice] {
        let is_refused = |entry: &&str| match field {
            Field::CaesarSeed => caesar::valid_seed(entry).is_err(),
            Field::CaesarName => validate_player_name(entry).is_err(),
            _ => validate_sides(entry).is_err(),
        };
        let (_, entries) = REFUSED_ENTRIES.iter().find(|(of, _)| *of == field).unwrap();
        assert!(!entries.is_empty() && entries.iter().all(is_refused), "{field:?}");
    }
}
