//! Checks a Cube Caesar output: reads its games, and judges them.

use super::facts::{Fact, Game};
use super::judge::judge;
use super::names::Names;
use super::reading::Output;
use super::seeding::Seeding;
use super::seeds::{SeedAndLibrary, Words};
use super::{games, player_name, rolls, templates, word};
use crate::engine::caesar::Sides;
use crate::engine::referee::entries::Entries;
use crate::engine::referee::layout::omission;
use crate::engine::referee::report::{Reading, Report};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{EVERY_ROUND, Fault, Ruling};
use crate::engine::referee::sections::Judged;

/// Judges each game in the cleaned `text`. `is_later` is whether a game came before it.
pub(in crate::engine::referee) fn games_in(
    text: &str,
    entries: Entries,
    is_later: bool,
    words: &Words,
) -> Vec<Judged> {
    check(text, entries, is_later, &|word| words.origins(word))
}

/// Returns the rules that are exercised by the `transcript` of one game with these `dice`.
pub(in crate::engine::referee) fn rules_tested(transcript: &str, dice: Sides) -> Rules {
    let entries = Entries { dice: Some(dice), ..Entries::default() };
    check(transcript, entries, false, &|_| Vec::new())
        .pop()
        .map(|it| it.report.tested)
        .unwrap_or_default()
}

fn check(
    text: &str,
    entries: Entries,
    is_later: bool,
    origins: &dyn Fn(&str) -> Vec<SeedAndLibrary>,
) -> Vec<Judged> {
    let text = player_name::marked(text);
    let (lines, names) = (text.split('\n').collect::<Vec<_>>(), Names::find(&text));
    let output = Output { clauses: &names.clauses(&lines), lines: &lines, names: &names };
    let rolls = rolls::read(output.clauses);
    let judged = |(index, span): (usize, &games::Span)| {
        let seed = entries.seed.filter(|_| index == 0 && !is_later);
        let game =
            output.game(span, Entries { seed, ..entries }, &|word| !origins(word).is_empty());
        let mut report = match game {
            Some(game) => report(&game, origins),
            None => unjudged(templates::too_little(vec![templates::WORD])),
        };
        let [first, last] = [span.clauses.start, span.rolls[span.rolls.len() - 1].at]
            .map(|at| output.clauses[at].line);
        if let Some(dots) = report.ruling.line().and_then(|line| omission(&lines, first..line)) {
            (report.ruling, report.assumption) = (templates::unread(dots, EVERY_ROUND), None);
        }
        // The game's first line may be that of the last roll before it.
        Judged {
            lines: (first + usize::from(index > 0)).min(last)..=last,
            report,
            is_overlong: false,
        }
    };
    games::split(output.clauses, &rolls).iter().enumerate().map(judged).collect()
}

fn unjudged(ruling: Ruling) -> Report {
    Report::new(Rule::CAESAR, ruling, Rules::default())
}

fn report(game: &Game, origins: &dyn Fn(&str) -> Vec<SeedAndLibrary>) -> Report {
    let word = &game.word;
    if word.in_capitals.is_some() || !word::is_word(&word.letters) {
        let (expected, found) = match &word.in_capitals {
            Some(printed) if word::is_word(&word.letters) => (&*word.letters, printed),
            _ => ("five letters", &word.letters),
        };
        return unjudged(Fault::new(word.line, Rule::FiveLetters, expected, found).into());
    }
    let seeding = Seeding::of(game, &origins(&word.letters));
    let dice = game.entries.dice.or(seeding.rolled);
    let (by_rules, tested) =
        dice.map_or_else(|| judge_with_any_dice(game), |dice| judge(game, dice));
    let is_first = |fault: &Fault| by_rules.line().is_none_or(|line| fault.line() <= line);
    let ruling = match seeding.fault().filter(is_first) {
        Some(fault) => fault.into(),
        None if by_rules == Ruling::Right => seeding.ruling(dice),
        None => by_rules.clone(),
    };

    let mut report = Report::new(Rule::CAESAR, ruling, tested);
    (report.origin, report.dice, report.rolls_match) =
        (seeding.origin, dice, seeding.rolls_match(dice));
    if let (None, Some(dice)) = (game.entries.dice, dice)
        && report.ruling == by_rules
        && judge_with_any_dice(game).0.line() != by_rules.line()
    {
        report.assumption = Some(format!(
            "This assumes {dice} dice, which give these rolls. If you entered others, give them."
        ));
    }
    if let (Some((seed, library)), Some(dice), true) = (report.origin, dice, report.rolls_match) {
        let system = library.system();
        report.remarks.push(format!(
            "The word and the rolls are those of seed {seed} on {system}, with {dice}."
        ));
    } else if dice.is_none() {
        report.remarks.push("The output does not show the dice, so any that fit were allowed. Give them to check more.".into());
    }
    report.unchecked.push("the prompts, and the entries that they must refuse".into());
    report.unchecked.extend(match (game.entries.seed, game.entries.dice) {
        (None, None) => Some("whether these are the seed and the dice that you entered".into()),
        (None, _) => Some("whether this is the seed that you entered".into()),
        (_, None) => Some("whether these are the dice that you entered".into()),
        _ => None,
    });
    report.readings = readings(game);
    report
}

/// Checks a game with unknown dice. A line is wrong only if no dice make the game right up to it.
fn judge_with_any_dice(game: &Game) -> (Ruling, Rules) {
    // The rules depend only on the highest sum, so this has one pair of dice for each.
    let each_top_sum = || Sides::all().filter(|dice| matches!(dice.get(), [1, _] | [_, 5]));
    let reach = |dice| judge(game, dice).0.line().unwrap_or(usize::MAX);
    let (ruling, tested) =
        judge(game, each_top_sum().max_by_key(|&dice| reach(dice)).unwrap_or_default());
    // If no letter was ever given back, that is right only if the dice can roll more than the
    // highest sum seen. The result then depends on the dice.
    let highest = game.rolls().into_iter().map(|(_, sum)| sum).max();
    match each_top_sum().find(|dice| highest <= Some(dice.top_sum().into())) {
        Some(smallest) if ruling == Ruling::Right && reach(smallest) < usize::MAX => {
            (Ruling::NeedsDice, tested)
        }
        _ => (ruling, tested),
    }
}

/// The first example in `game` of each kind of fact.
fn readings(game: &Game) -> Vec<Reading> {
    let (names, mut first) = (game.names, [const { None }; 7]);
    for printed in &game.facts {
        let (kind, meaning): (usize, &dyn Fn() -> String) = match &printed.fact {
            Fact::Round(number) => (0, &move || format!("The start of round {number}")),
            Fact::Roll(side, sum) => (1 + side, &move || format!("{}'s roll: {sum}", names[*side])),
            Fact::Letters(side, letters) if !letters.is_empty() => {
                (3 + side, &move || format!("{}'s letters: {letters}", names[*side]))
            }
            Fact::Lost(side) => (5, &move || format!("The loser: {}", names[*side])),
            Fact::Cipher { word, .. } => (6, &move || format!("The encrypted word: {word}")),
            Fact::Letters(..) | Fact::Rolling(_) => continue,
        };
        first[kind].get_or_insert_with(|| Reading::new(printed.line, &meaning()));
    }
    let word = Reading::new(game.word.line, &format!("The word: {}", game.word.letters));
    [word].into_iter().chain(first.into_iter().flatten()).collect()
}
