//! Right and wrong games in many wordings and layouts, with chatter that has numbers and names in it.
//! The programs are imitated here, without the engine's rules.

pub mod caesar;
mod high_card;

use caesar::{DiceBug, caesar};
use high_card::{CardBug, high_card};
use parlour::engine::Stream;
use parlour::engine::referee::{Report, Ruling, check_caesar, check_high_card};
use std::ops::RangeInclusive;

fn pick<T: Copy>(stream: &mut Stream, among: &[T]) -> T {
    among[stream.below(among.len() as u32) as usize]
}

/// `template` with each of the `{KEY}`s of `values` filled in, as a line.
fn line(template: &str, values: &[(&str, &dyn std::fmt::Display)]) -> String {
    let fill = |text: String, (key, value): &(&str, _)| {
        text.replace(&format!("{{{key}}}"), &format!("{value}"))
    };
    if template.is_empty() {
        String::new()
    } else {
        values.iter().fold(template.to_owned(), fill) + "\n"
    }
}

/// What a program printed.
#[derive(Default)]
pub struct Output {
    pub text: String,
    /// Each fact that the rules decide, with the lines that it takes.
    facts: Vec<(String, RangeInclusive<usize>)>,
}

impl Output {
    /// Prints `lines` that no rule is about.
    fn say(&mut self, lines: &str) {
        self.text += lines;
    }

    /// Prints `lines` that state `fact`, unless there are none.
    fn state(&mut self, fact: impl std::fmt::Debug, lines: &str) {
        let before = self.text.lines().count();
        let place = before + 1..=before + lines.lines().count();
        self.facts.extend((!lines.is_empty()).then(|| (format!("{fact:?}"), place)));
        self.say(lines);
    }

    /// What the referee should say of it, given the `right` output for the same entries. A bug need
    /// not show in every game.
    fn truth(&self, right: &Self) -> Truth {
        let differs = |(index, fact): &(usize, &(String, _))| {
            right.facts.get(*index).is_none_or(|it| it.0 != fact.0)
        };
        let first = self.facts.iter().enumerate().find(differs);
        first.map_or(Truth::Right, |(_, (_, lines))| Truth::WrongAt(lines.clone()))
    }
}

#[derive(Debug)]
enum Truth {
    Right,
    WrongAt(RangeInclusive<usize>),
    NotConfirmed,
}

/// Checks that no verdict on the `outputs` is false or blames another line, and that nearly all get one.
fn assert_judged(outputs: impl Iterator<Item = (Output, Truth, Report)>) {
    let (mut count, mut judged, mut wrong) = (0, 0, Vec::new());
    for (output, truth, report) in outputs {
        let is_true = match (report.ruling(), &truth) {
            (Ruling::Right, Truth::Right) | (Ruling::NotConfirmed(_), Truth::NotConfirmed) => true,
            (Ruling::Wrong(fault), Truth::WrongAt(lines)) => lines.contains(&fault.line()),
            _ => false,
        };
        let has_none = matches!(report.ruling(), Ruling::TooLittle(_));
        if !is_true && !has_none {
            wrong.push(format!("{}\n{}\nshould be {truth:?}", output.text, report.ruling()));
        }
        (count, judged) = (count + 1, judged + usize::from(is_true));
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n\n"));
    println!("{judged} of {count} outputs were judged");
    assert!(100 * judged >= 95 * count);
}

#[test]
fn no_damage_to_an_output_makes_the_referee_panic() {
    const PIECES: [&str; 16] = [
        "\n",
        " ",
        "♠",
        "…",
        "and",
        "round 1",
        " 7 rolled ",
        ":",
        "[",
        "-9",
        "Bob",
        "As",
        "wins",
        "|",
        "\n---\n",
        "99999999999999999999",
    ];
    let mut stream = Stream::new(7);
    for seed in 1..=300 {
        let style = || Stream::new(seed.into());
        for output in [
            caesar(style(), seed, "3x3", DiceBug::None).text,
            high_card(style(), seed, CardBug::None).0.text,
        ] {
            let mut characters: Vec<String> = output.chars().map(String::from).collect();
            for _ in 0..stream.below(30) {
                let at = stream.below(characters.len() as u32) as usize;
                let end = characters.len().min(at + pick(&mut stream, &[0, 1, 5, 60]));
                characters.splice(at..end, [pick(&mut stream, &PIECES).to_owned()]);
            }
            let damaged = characters.concat();
            for report in [check_caesar(&damaged, None), check_high_card(&damaged)] {
                let line = report.unwrap().ruling().line();
                assert!(
                    line.is_none_or(|line| (1..=damaged.lines().count() + 1).contains(&line)),
                    "{damaged}"
                );
            }
        }
    }
}
