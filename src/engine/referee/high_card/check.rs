//! Checks a High Card output: reads its games, and judges them.

use super::games::{self, Printed};
use super::judge::Judge;
use super::templates::{self, too_little, unread};
use super::{cards, marks};
use crate::engine::referee::layout::omission;
use crate::engine::referee::limit::TooLong;
use crate::engine::referee::lines;
use crate::engine::referee::report::Report;
use crate::engine::referee::rule::Rule;
use crate::engine::referee::ruling::{EVERY_ROUND, Ruling};

/// Checks the `output` of a High Card program against the rules, using the decks that it printed.
///
/// # Errors
/// [`TooLong`] if the output is over the size limit.
pub fn check_high_card(output: &str) -> Result<Report, TooLong> {
    TooLong::check(output.len())?;
    let text = cards::with_cards_rejoined(lines::clean(output));
    let lines: Vec<&str> = text.split('\n').collect();
    let marks = marks::read(&lines);
    let games = games::split(&marks);
    let mut reports = games.iter().map(|game| report(game, &lines));
    Ok(Report::of_all(&mut reports).unwrap_or_else(|| report(&Printed::default(), &lines)))
}

fn report(game: &Printed, lines: &[&str]) -> Report {
    let mut judge = Judge::up_to(game, lines, usize::MAX);
    let ruling = match (judge.stop.take(), judge.lacking) {
        (Some(ruling), _) => {
            // Lines are not checked in the order printed. Check again up to the wrong line, so that
            // later lines don't count towards the rules tested.
            judge.tested = Judge::up_to(game, lines, ruling.line().unwrap_or(usize::MAX)).tested;
            unless_omitted(ruling, game, lines)
        }
        (None, None) => Ruling::Right,
        _ if game.decks.is_empty() && game.deals.is_empty() => {
            too_little(vec![templates::DECK, templates::SEAT])
        }
        (None, Some((lacking, true))) => too_little(vec![lacking]),
        (None, Some((lacking, false))) => Ruling::StopsEarly(lacking.into()),
    };
    let mut report = Report::new(Rule::HIGH_CARD, ruling, judge.tested);
    report.readings = judge.readings;
    if judge.skipped_hands {
        report.remarks.push(
            "The Hand lines are not in the transcript's form, so only the scores were checked."
                .into(),
        );
    }
    if game.is_tactics() {
        report.remarks.push("Hands come before their deal, so this was judged as Tactics.".into());
    }
    report
}

/// `ruling`, unless dots in `game` stand for something left out that could explain it.
fn unless_omitted(ruling: Ruling, game: &Printed, lines: &[&str]) -> Ruling {
    let Ruling::Wrong(fault) = &ruling else { return ruling };
    let start = game.decks.first().map_or(fault.line(), |deck| deck.line);
    let is_shortened = lines.get(fault.line() - 1).is_some_and(|line| {
        line.trim_end_matches(']').ends_with("...") || line.contains(", ...") || line.contains('…')
    });
    match (fault.rule(), omission(lines, start..fault.line())) {
        (Rule::RoundsCounted | Rule::Totals | Rule::HandOrder, Some(dots)) => {
            unread(dots, EVERY_ROUND)
        }
        (Rule::NewDeck | Rule::WholeDeck, _) if is_shortened => {
            unread(fault.line(), templates::DECK)
        }
        _ => ruling,
    }
}
