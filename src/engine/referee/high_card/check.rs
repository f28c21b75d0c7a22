//! Checks a High Card output: reads its games, and judges them.

use super::facts::Game;
use super::games::{self, Printed};
use super::judge::Judge;
use super::templates::{self, too_little, unread};
use super::{cards, marks, reading};
use crate::engine::high_card::Rounds;
use crate::engine::referee::entries::Entries;
use crate::engine::referee::layout::omission;
use crate::engine::referee::report::Report;
use crate::engine::referee::rule::Rule;
use crate::engine::referee::ruling::{EVERY_ROUND, Ruling};
use crate::engine::referee::sections::Judged;
use crate::engine::referee::tokens::tokens;

/// Judges each game in the cleaned `text`. `is_later` is whether a game came before it.
pub(in crate::engine::referee) fn games_in(
    text: &str,
    entries: Entries,
    is_later: bool,
) -> Vec<Judged> {
    let text = cards::with_cards_rejoined(text.to_owned());
    let lines: Vec<&str> = text.split('\n').collect();
    let (marks, mut judged) = (marks::read(&lines), Vec::<Judged>::new());
    for printed in &games::split(&marks) {
        let Some((first, last)) = extent(printed) else { continue };
        let start = judged.last().map_or(0, |before| *before.lines.end());
        let opening = &lines[start.min(first)..first];
        let entries = match is_later || !judged.is_empty() {
            // A label such as "Rounds: 3" may belong to the game before.
            true => Entries::default().or_shown_in(&without_labels(opening)),
            false => entries.or_shown_in(opening),
        };
        let report = report(&reading::game(printed, &lines, entries), &lines);
        let is_overlong = printed.decks.len() > 1 && Rounds::new(printed.decks.len()).is_none();
        judged.push(Judged { lines: first..=last, report, is_overlong });
    }
    judged
}

/// The lines of the first and the last deck or deal that were `printed`.
fn extent(printed: &Printed) -> Option<(usize, usize)> {
    let decks = printed.created.iter().chain(&printed.decks).map(|it| it.line);
    let lines = decks.chain(printed.deals.iter().map(|it| it[0].line));
    lines.clone().min().zip(lines.max())
}

/// `lines` without those that are one word and a number.
fn without_labels<'a>(lines: &[&'a str]) -> Vec<&'a str> {
    let is_label = |line: &str| matches!(tokens(line)[..], [_, value] if value.is(&["#"]));
    lines.iter().copied().filter(|line| !is_label(line)).collect()
}

/// The ruling on an output that has no deck and no deal.
pub(in crate::engine::referee) fn without_cards() -> Ruling {
    too_little(vec![templates::DECK, templates::SEAT])
}

fn report(game: &Game, lines: &[&str]) -> Report {
    let mut judge = Judge::up_to(game, usize::MAX);
    let ruling = match (judge.stop.take(), judge.lacking) {
        (Some(ruling), _) => {
            // Lines are not checked in the order printed. Check again up to the wrong line, so that
            // later lines don't count towards the rules tested.
            judge.tested = Judge::up_to(game, ruling.line().unwrap_or(usize::MAX)).tested;
            unless_omitted(ruling, game, lines)
        }
        _ if game.decks.is_empty() && game.table.is_none() => without_cards(),
        (None, lacking) => lacking.unwrap_or(Ruling::Right),
    };
    let mut report = Report::new(Rule::HIGH_CARD, ruling, judge.tested);
    report.readings = judge.readings;
    if game.table.as_ref().is_some_and(|table| table.has_unread_hands) {
        report.remarks.push(
            "The Hand lines are not in the transcript's form, so only the scores were checked."
                .into(),
        );
    }
    if game.is_tactics {
        report.remarks.push("Hands come before their deal, so this was judged as Tactics.".into());
    }
    report.unchecked.push("the menu, the prompts and the scoreboard".into());
    report.unchecked.extend(match (game.entries.players, game.entries.rounds) {
        (None, None) => Some("whether you entered this many players and rounds".into()),
        (None, _) => Some("whether you entered this many players".into()),
        (_, None) => Some("whether you entered this many rounds".into()),
        _ => None,
    });
    report
}

/// `ruling`, unless dots in `game` stand for something left out that could explain it.
fn unless_omitted(ruling: Ruling, game: &Game, lines: &[&str]) -> Ruling {
    let Ruling::Wrong(fault) = &ruling else { return ruling };
    let start = game.decks.first().map_or(fault.line(), |deck| deck.line);
    let is_shortened = lines.get(fault.line() - 1).is_some_and(|line| {
        line.trim_end_matches(']').ends_with("...") || line.contains(", ...") || line.contains('…')
    });
    match (fault.rule(), omission(lines, start..fault.line())) {
        (
            Rule::RoundsCounted | Rule::RoundsEntered | Rule::Totals | Rule::HandOrder,
            Some(dots),
        ) => unread(dots, EVERY_ROUND),
        (Rule::NewDeck | Rule::WholeDeck, _) if is_shortened => {
            unread(fault.line(), templates::DECK)
        }
        _ => ruling,
    }
}
