//! Checks a High Card output: splits it into games, and checks that each is right and complete.

use super::checker::GameChecker;
use super::games::{self, Printed};
use super::{list, marks, wording};
use crate::engine::referee::limit::TooLong;
use crate::engine::referee::lines;
use crate::engine::referee::report::Report;
use crate::engine::referee::rule::Rule;
use crate::engine::referee::ruling::Ruling;

/// Checks the `output` of a High Card program against the rules, using the decks that it printed.
///
/// # Errors
/// [`TooLong`] if the output is over the size limit.
pub fn check_high_card(output: &str) -> Result<Report, TooLong> {
    TooLong::check(output.len())?;
    let text = list::with_cards_rejoined(lines::clean(output));
    let lines: Vec<&str> = text.split('\n').collect();
    let marks = marks::read(&lines);
    let games = games::split(&marks);
    let mut reports =
        games.iter().enumerate().map(|(index, marks)| report(&Printed::group(marks), index == 0));
    Ok(Report::of_all(&mut reports).unwrap_or_else(|| report(&Printed::default(), true)))
}

fn report(game: &Printed, is_first: bool) -> Report {
    let mut checker = GameChecker::up_to(game, usize::MAX);
    let ruling = match checker.fault.take() {
        Some(fault) => {
            // Lines are not checked in the order printed. Check again up to the wrong line, so that
            // later lines don't count towards the rules tested.
            checker = GameChecker::up_to(game, fault.line());
            Ruling::Wrong(fault)
        }
        None => ending(game, checker.players, is_first),
    };
    let mut report = Report::new(Rule::HIGH_CARD, ruling, checker.tested);
    if checker.skipped_hands {
        report.remarks.push(
            "The Hand lines are not in the transcript's form, so they were passed over.".into(),
        );
    }
    if game.is_tactics() {
        report.remarks.push("Hands come before their deal, so this was judged as Tactics.".into());
    }
    report
}

/// Returns the ruling on a game with no wrong line, according to which lines are missing.
fn ending(game: &Printed, players: usize, is_first: bool) -> Ruling {
    let kinds = [
        // A program may create its deck once for all its games.
        (wording::CREATED, !game.created.is_empty() || !is_first),
        (wording::DECK, !game.decks.is_empty()),
        (wording::DEAL, !game.deals.is_empty()),
        (wording::SEAT, players > 0),
        (wording::SCORES, !game.scores.is_empty()),
        (wording::TOTALS, !game.totals.is_empty()),
        (wording::WINNER, !game.winners.is_empty()),
    ];
    let lacking: Vec<&str> = kinds.iter().filter(|kind| !kind.1).map(|kind| kind.0).collect();
    let has_gap = kinds.windows(2).any(|pair| !pair[0].1 && pair[1].1);
    if has_gap || is_first && game.decks.is_empty() {
        return wording::too_little(lacking);
    }
    let rounds = game.decks.len();
    let next = if game.decks.last().is_none_or(|deck| deck.is_cut) {
        wording::DECK
    } else if game.deals.len() < rounds {
        wording::DEAL
    } else if game.deals.last().is_some_and(|deal| deal.seats.len() < players.max(1)) {
        wording::SEAT
    } else if game.scores.len() < rounds {
        wording::SCORES
    } else if !game.is_totalled() {
        wording::TOTALS
    } else if game.winners.is_empty() {
        wording::WINNER
    } else {
        return Ruling::Right;
    };
    Ruling::StopsEarly(next.into())
}
