//! Checks a Cube Caesar output: splits it into games, and finds each game's dice and seed.

use super::games::{self, Printed};
use super::judge::judge;
use super::marks::{self, Mark, PhraseKind};
use super::seeds::{SeedAndLibrary, Words, matching};
use super::turns::Names;
use super::{dice, letters, wording};
use crate::engine::caesar::Sides;
use crate::engine::referee::limit::TooLong;
use crate::engine::referee::lines;
use crate::engine::referee::report::Report;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};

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
    let text = lines::clean(output);
    let lines: Vec<&str> = text.split('\n').collect();
    let marks = marks::read(&lines);
    let mut words = None;
    let games = games::split(&marks);
    let mut reports = games.iter().map(|game| match Readable::new(game) {
        Ok(readable) => {
            let origins = words.get_or_insert_with(Words::draw).origins(&readable.word);
            let first_roll = game.play.iter().find(|mark| mark.kind == PhraseKind::Roll);
            let set_up = lines.get(game.after_line..first_roll.map_or(0, |roll| roll.line));
            readable.report(dice.or_else(|| dice::echoed(set_up?)), &origins)
        }
        Err(ruling) => unjudged(ruling),
    });
    Ok(Report::of_all(&mut reports).unwrap_or_else(|| unjudged(lacking(false, &[]))))
}

/// Returns the rules that are exercised by the `transcript` of one game with these `dice`.
pub(in crate::engine::referee) fn rules_tested(transcript: &str, dice: Sides) -> Rules {
    let lines: Vec<&str> = transcript.split('\n').collect();
    let marks = marks::read(&lines);
    let games = games::split(&marks);
    let game = games.first().and_then(|game| Readable::new(game).ok());
    game.map(|game| game.judge(dice).1).unwrap_or_default()
}

fn unjudged(ruling: Ruling) -> Report {
    Report::new(Rule::CAESAR, ruling, Rules::default())
}

/// Returns a ruling that lists the kinds of line missing from `play`.
fn lacking(has_word: bool, play: &[Mark]) -> Ruling {
    let has = |kind| play.iter().any(|mark| mark.kind == kind);
    let has_names = Names::find(play).is_some();
    let has_rolls = has_names || has(PhraseKind::Roll) && !has(PhraseKind::Letters);
    let needs = [
        (wording::WORD, has_word),
        (wording::ROLL, has_rolls),
        (wording::LETTERS, has_names),
        (wording::LOSER, has(PhraseKind::Lost)),
        (wording::CIPHER, has(PhraseKind::Cipher)),
    ];
    wording::too_little(needs.iter().filter(|need| !need.1).map(|need| need.0).collect())
}

/// A game with enough lines to be judged.
struct Readable<'a> {
    word: String,
    names: Names<'a>,
    play: Vec<Mark<'a>>,
}

impl<'a> Readable<'a> {
    fn new(game: &Printed<'a>) -> Result<Self, Ruling> {
        let (Some(mark), Some(names)) = (game.word, Names::find(game.play)) else {
            // An earlier game used the expected wording, so this one must have been cut short.
            return Err(match game.after_line {
                1.. if game.word.is_some() => Ruling::StopsEarly(wording::LETTERS.into()),
                _ => lacking(game.word.is_some(), game.play),
            });
        };
        let word = letters::whole_word(mark.after);
        if !letters::is_word(&word) {
            return Err(Ruling::Wrong(Fault::new(
                mark.line,
                Rule::FiveLetters,
                "five letters",
                &word,
            )));
        }
        Ok(Self { word, play: names.without_comments(game.play), names })
    }

    fn judge(&self, dice: Sides) -> (Ruling, Rules) {
        judge(&self.word, &self.names, dice, &self.play)
    }

    fn report(&self, stated: Option<Sides>, origins: &[SeedAndLibrary]) -> Report {
        let sums = self.names.sums(&self.play);
        let rolled = dice::rolled(origins, &sums);
        let dice = stated.or(rolled);
        let (ruling, tested) =
            dice.map_or_else(|| self.judge_with_any_dice(&sums), |dice| self.judge(dice));
        let mut report = Report::new(Rule::CAESAR, ruling, tested);
        let run = |origin| dice.map_or(0, |dice| matching(origin, dice, &sums));
        report.origin = origins.iter().copied().rev().max_by_key(|&origin| run(origin));
        report.dice = dice;
        let matched = report.origin.map_or(0, run);
        report.rolls_match = matched == sums.len();
        report.remarks.push(seed_remark(&report, matched, rolled));
        if dice.is_none() {
            let remark = "The output does not show the dice, so any that fit were allowed. \
                          Give them to check more.";
            report.remarks.push(remark.into());
        }
        if self.names.0[0].is_empty() {
            let remark =
                "The player's name is missing from its lines. Does it still end in a newline?";
            report.remarks.push(remark.into());
        }
        report
    }

    /// Returns the number of the first wrong line with these `dice`, or `usize::MAX` if there is
    /// none.
    fn reach(&self, dice: Sides) -> usize {
        match self.judge(dice).0 {
            Ruling::Wrong(fault) => fault.line(),
            _ => usize::MAX,
        }
    }

    /// Checks a game with unknown dice. A line is wrong only if no dice make the game right up to
    /// it.
    fn judge_with_any_dice(&self, sums: &[i64]) -> (Ruling, Rules) {
        let kindest = dice::of_each_top_sum().max_by_key(|&dice| self.reach(dice));
        let (ruling, tested) = self.judge(kindest.unwrap_or_default());
        // If no letter was ever given back, that is right only if the dice can roll more than the
        // highest sum seen. The result then depends on the dice.
        let holds_sums = |dice: &Sides| sums.iter().all(|&sum| sum <= dice.top_sum().into());
        let smallest = dice::of_each_top_sum().find(holds_sums);
        if ruling == Ruling::Right && smallest.is_some_and(|dice| self.reach(dice) < usize::MAX) {
            return (Ruling::NeedsDice, tested);
        }
        (ruling, tested)
    }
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
