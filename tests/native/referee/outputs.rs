//! Sample outputs, and helpers for checking and editing them.

use crate::portable::{caesar_settings, card_settings, finished};
use parlour::engine::high_card::Mode;
use parlour::engine::referee::{Report, Rule, Ruling, check_caesar, check_high_card};

pub fn caesar(seed: &str, dice: &str) -> String {
    finished(caesar_settings(seed, dice)).transcript()
}

pub fn cards(seed: u32, players: usize, rounds: usize) -> String {
    finished(card_settings(seed, players, rounds, Mode::Classic)).transcript()
}

pub fn judge_caesar(output: &str) -> Report {
    check_caesar(output, None).unwrap()
}

pub fn judge_cards(output: &str) -> Report {
    check_high_card(output).unwrap()
}

#[track_caller]
pub fn fault(report: &Report) -> (usize, Rule) {
    match report.ruling() {
        Ruling::Wrong(fault) => (fault.line(), fault.rule()),
        other => panic!("no line is wrong: {other}"),
    }
}

#[track_caller]
pub fn needs(report: &Report) -> &[&str] {
    match report.ruling() {
        Ruling::TooLittle(shortfall) => shortfall.lines(),
        other => panic!("nothing is lacking: {other}"),
    }
}

/// `output` with each line, numbered from 1, replaced by what `change` gives, or left out.
pub fn edited(output: &str, change: impl Fn(usize, &str) -> Option<String>) -> String {
    let lines = (1..).zip(output.lines());
    lines.filter_map(|(number, line)| Some(change(number, line)? + "\n")).collect()
}

pub fn with_line(output: &str, line: usize, text: &str) -> String {
    edited(output, |number, old| Some(if number == line { text } else { old }.into()))
}

pub fn without(output: &str, words: &str) -> String {
    edited(output, |_, line| (!line.contains(words)).then(|| line.into()))
}
