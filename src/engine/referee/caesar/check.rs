//! Checks a Cube Caesar output: reads its games, finds their dice and seeds, and judges them.

use super::games::{self, Printed};
use super::judge::{Game, judge};
use super::marks::{self, Fact};
use super::names::{Clause, Names};
use super::seeds::{SeedAndLibrary, Words, matching};
use super::{dice, rolls, templates, word};
use crate::engine::caesar::Sides;
use crate::engine::referee::layout::omission;
use crate::engine::referee::limit::TooLong;
use crate::engine::referee::lines;
use crate::engine::referee::report::{Reading, Report};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{EVERY_ROUND, Fault, Ruling};
use crate::engine::referee::tokens::each_token;
use std::cell::LazyCell;

/// Checks the `output` of a Cube Caesar program against the rules, using the rolls that it printed.
/// The report also gives the seed, if one matches.
///
/// If `dice` is `None`, the dice are inferred from the answer to the program's prompt or from the
/// rolls.
///
/// # Errors
/// [`TooLong`] if the output is over the size limit.
pub fn check_caesar(output: &str, dice: Option<Sides>) -> Result<Report, TooLong> {
    TooLong::check(output.len())?;
    let words = LazyCell::new(Words::draw);
    Ok(check(&lines::clean(output), dice, &|word| words.origins(word)))
}

/// Returns the rules that are exercised by the `transcript` of one game with these `dice`.
pub(in crate::engine::referee) fn rules_tested(transcript: &str, dice: Sides) -> Rules {
    check(transcript, Some(dice), &|_| Vec::new()).tested
}

fn check(text: &str, dice: Option<Sides>, origins: &dyn Fn(&str) -> Vec<SeedAndLibrary>) -> Report {
    let (lines, names) = (text.split('\n').collect::<Vec<_>>(), Names::find(text));
    let output =
        Output { clauses: &names.clauses(&lines), lines: &lines, names: &names, dice, origins };
    let mut reports = rolls::readings(output.clauses).into_iter().filter_map(|rolls| {
        Report::of_all(
            &mut games::split(output.clauses, &rolls).iter().map(|game| output.report(game)),
        )
    });
    // Wrong numbers would not explain every letter and the cipher, so a reading that does is the true one.
    let is_explained =
        |report: &Report| matches!(report.ruling(), Ruling::Right | Ruling::NeedsDice);
    match reports.next() {
        Some(first) if is_explained(&first) => first,
        Some(first) => reports.find(is_explained).unwrap_or(first),
        None => unjudged(without_rolls(text)),
    }
}

fn unjudged(ruling: Ruling) -> Report {
    Report::new(Rule::CAESAR, ruling, Rules::default())
}

/// Asks for the rolls, and for every other kind of line of which `text` has no sign.
fn without_rolls(text: &str) -> Ruling {
    let signs: [(_, &[&str]); 5] = [
        (templates::WORD, &["word"]),
        (templates::ROLL, &[]),
        (templates::LETTERS, &["word", "letters"]),
        (templates::LOSER, &["lost", "lose*", "win*"]),
        (templates::CIPHER, &["encr*", "cipher*"]),
    ];
    let lacking =
        signs.into_iter().filter(|(_, signs)| !each_token(text).any(|token| token.is(signs)));
    templates::too_little(lacking.map(|(template, _)| template).collect())
}

struct Output<'a> {
    lines: &'a [&'a str],
    clauses: &'a [Clause<'a>],
    names: &'a Names<'a>,
    dice: Option<Sides>,
    origins: &'a dyn Fn(&str) -> Vec<SeedAndLibrary>,
}

impl Output<'_> {
    fn report(&self, printed: &Printed) -> Report {
        let Self { lines, clauses, names, .. } = *self;
        let Some((word_line, word)) =
            word::find(clauses, printed, &|word| !(self.origins)(word).is_empty())
        else {
            return unjudged(templates::too_little(vec![templates::WORD]));
        };
        if !word::is_word(&word) {
            return unjudged(
                Fault::new(word_line, Rule::FiveLetters, "five letters", &word).into(),
            );
        }
        let (origins, sums) =
            ((self.origins)(&word), printed.rolls.iter().map(|it| it.sum).collect::<Vec<_>>());
        let game = Game {
            lines,
            clauses,
            names,
            end: printed.span.end,
            marks: marks::read(clauses, printed, &word),
            word,
        };
        let (opening, first_roll) =
            (clauses[printed.span.start].line, clauses[printed.rolls[0].at].line);
        let stated = self.dice.or_else(|| {
            dice::echoed(
                &lines[opening - usize::from(printed.span.start == 0)..first_roll.max(opening)],
            )
        });
        let rolled = dice::rolled(&origins, &sums);
        let dice = stated.or(rolled);
        let (ruling, tested) =
            dice.map_or_else(|| judge_with_any_dice(&game, &sums), |dice| judge(&game, dice));
        let mut report = Report::new(Rule::CAESAR, ruling, tested);
        if let (None, Some(dice)) = (stated, rolled)
            && judge_with_any_dice(&game, &sums).0.line() != report.ruling.line()
        {
            report.assumption = Some(format!(
                "This assumes {dice} dice, which give these rolls. If you entered others, give them."
            ));
        }
        if let Some(dots) = report.ruling.line().and_then(|line| omission(lines, opening..line)) {
            (report.ruling, report.assumption) = (templates::unread(dots, EVERY_ROUND), None);
        }
        let run = |origin| dice.map_or(0, |dice| matching(origin, dice, &sums));
        report.origin = origins.iter().copied().rev().max_by_key(|&origin| run(origin));
        report.dice = dice;
        let matched = report.origin.map_or(0, run);
        report.rolls_match = matched == sums.len();
        report.remarks.push(seed_remark(&report, matched, rolled));
        if dice.is_none() {
            report.remarks.push("The output does not show the dice, so any that fit were allowed. Give them to check more.".into());
        }
        report.readings = readings(&game, word_line);
        report
    }
}

/// Checks a game with unknown dice. A line is wrong only if no dice make the game right up to it.
fn judge_with_any_dice(game: &Game, sums: &[i64]) -> (Ruling, Rules) {
    let reach = |dice| judge(game, dice).0.line().unwrap_or(usize::MAX);
    let (ruling, tested) =
        judge(game, dice::of_each_top_sum().max_by_key(|&dice| reach(dice)).unwrap_or_default());
    // If no letter was ever given back, that is right only if the dice can roll more than the
    // highest sum seen. The result then depends on the dice.
    let holds_sums = |dice: &Sides| sums.iter().all(|&sum| sum <= dice.top_sum().into());
    match dice::of_each_top_sum().find(holds_sums) {
        Some(smallest) if ruling == Ruling::Right && reach(smallest) < usize::MAX => {
            (Ruling::NeedsDice, tested)
        }
        _ => (ruling, tested),
    }
}

/// The first example in `game` of each kind of fact.
fn readings(game: &Game, word_line: usize) -> Vec<Reading> {
    let (names, mut first) = (game.names.shown, [const { None }; 7]);
    for mark in &game.marks {
        let (kind, meaning): (usize, &dyn Fn() -> String) = match &mark.fact {
            Fact::Round(number) => (0, &move || format!("The start of round {number}")),
            Fact::Roll(side, sum) => (1 + side, &move || format!("{}'s roll: {sum}", names[*side])),
            Fact::Letters(side, letters) if !letters.is_empty() => {
                (3 + side, &move || format!("{}'s letters: {letters}", names[*side]))
            }
            Fact::Lost(side) => (5, &move || format!("The loser: {}", names[*side])),
            Fact::Cipher(printed) => {
                (6, &move || format!("The encrypted word: {}", word::whole_word(printed)))
            }
            Fact::Letters(..) | Fact::Rolling(_) => continue,
        };
        first[kind].get_or_insert_with(|| Reading::new(game.clauses[mark.at].line, &meaning()));
    }
    let word = Reading::new(word_line, &format!("The word: {}", game.word));
    [word].into_iter().chain(first.into_iter().flatten()).collect()
}

/// Describes which seed gives the word and whether it gives the rolls too. `matched` is the number
/// of rolls, from the start, that agree with the seed.
fn seed_remark(report: &Report, matched: usize, rolled: Option<Sides>) -> String {
    let Some((seed, library)) = report.origin else {
        return "No seed from 1 to 9999 gives this word on Linux, Windows or macOS.".into();
    };
    let origin = format!("seed {seed} on {}", library.system());
    match (report.dice, rolled) {
        (Some(dice), _) if report.rolls_match => {
            format!("The word and the rolls are those of {origin}, with {dice}.")
        }
        (Some(dice), Some(rolled)) if dice != rolled => {
            format!(
                "The word is that of {origin}, but the rolls are those of {rolled}, not {dice}."
            )
        }
        _ => format!(
            "The word is that of {origin}, but the rolls differ from round {}.",
            matched / 2 + 1
        ),
    }
}
