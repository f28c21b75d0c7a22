//! What the referee read and assumed, which its reports have given since the third release.

use parlour::engine::caesar::Sides;
use parlour::engine::referee::{Fault, Reading, Report, Ruling, check_caesar, check_high_card};
use parlour::engine::{Record, high_card};

implement!(Reading: Clone + Eq);
implement!(Ruling: From<Fault>);

const _: fn(&Report) -> Option<&str> = Report::assumption;
const _: fn(&Report) -> &[Reading] = Report::readings;
const _: fn(&Reading) -> usize = Reading::line;
const _: fn(&Reading) -> &str = Reading::meaning;
const _: fn(&Ruling) -> Option<usize> = Ruling::line;

fn printed(mut record: Record) -> String {
    record.skip(None);
    record.transcript()
}

fn caesar_output() -> String {
    printed(Record::new(crate::caesar::settings()))
}

/// Returns the number of the first line of `output` that contains `text`.
fn line_with(text: &str, output: &str) -> usize {
    output.lines().position(|line| line.contains(text)).unwrap() + 1
}

#[test]
fn a_reading_gives_a_line_and_what_it_was_taken_to_say() {
    let caesar = caesar_output();
    let cards = printed(Record::new(crate::high_card::settings(high_card::Mode::Classic)));
    for (report, line, fact) in [
        (check_caesar(&caesar, None), line_with("rlpal", &caesar), "rlpal"),
        (check_caesar(&caesar, None), line_with("lfjuf", &caesar), "lfjuf"),
        (check_high_card(&cards), line_with("The winner is", &cards), "Guest"),
    ] {
        let is_of_fact = |it: &Reading| it.line() == line && it.meaning().contains(fact);
        assert!(report.unwrap().readings().iter().any(is_of_fact), "{fact}");
    }
    assert!(check_caesar("Hello", None).unwrap().readings().is_empty());
}

#[test]
fn a_ruling_gives_the_line_that_is_wrong_or_could_not_be_read() {
    let ruling = |output: &str| check_caesar(output, None).unwrap().ruling().clone();
    let output = caesar_output();
    assert_eq!([ruling(&output).line(), ruling("Hello").line()], [None; 2]);

    let wrong = ruling(&output.replace("lfjuf", "lfjug"));
    assert_eq!(wrong.line(), Some(line_with("lfjuf", &output)));
    let Ruling::Wrong(fault) = wrong.clone() else { panic!("{wrong}") };
    assert_eq!(Ruling::from(fault), wrong);

    let [second, last] = ["Round 2", "Round 12"].map(|round| output.find(round).unwrap());
    let shortened = format!("{}...\n{}", &output[..second], &output[last..]);
    let unread = ruling(&shortened);
    assert!(matches!(unread, Ruling::TooLittle(_)), "{unread}");
    assert_eq!(unread.line(), Some(line_with("...", &shortened)));
}

#[test]
fn a_ruling_that_rests_on_guessed_dice_says_so() {
    let output = caesar_output();
    assert_eq!(check_caesar(&output, None).unwrap().assumption(), None);
    // The rolls are the seed's. Kled rolls 6 and keeps a letter, which larger dice would allow.
    let (rounds, _) = output.split_once("Kled's word is: rlp\nBob's word is: r\n").unwrap();
    let kept = format!("{rounds}Kled's word is: rlpa\nBob's word is: r\n");
    let guessed = check_caesar(&kept, None).unwrap();
    assert!(guessed.rolls_match() && guessed.assumption().is_some());
    assert_eq!(check_caesar(&kept, Some(Sides::default())).unwrap().assumption(), None);
}
