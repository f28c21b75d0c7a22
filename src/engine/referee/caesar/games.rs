//! Splits an output into games.

use super::names::Clause;
use super::rolls::Roll;
use crate::engine::referee::tokens::{has, phrase_end, tokens};
use std::ops::Range;

/// A game has at least ten rolls, so an ending that seems to come more often than this is not one.
const FEWEST_ROLLS: usize = 6;

/// One game. Whatever is printed between two games is searched for both the end of one and the start
/// of the next.
pub(super) struct Span<'a> {
    /// The indices of its clauses, from the last roll of the game before to the start of the next.
    pub clauses: Range<usize>,
    /// The index of its first heading or roll.
    pub start: usize,
    /// There is at least one.
    pub rolls: &'a [Roll],
}

pub(super) fn split<'a>(clauses: &[Clause], rolls: &'a [Roll]) -> Vec<Span<'a>> {
    let before = |index: usize| {
        index.checked_sub(1).map_or(0, |last| rolls[last].at + 1).min(rolls[index].at)
            ..rolls[index].at
    };
    let heading = |index: usize| {
        before(index).rev().find_map(|at| Some((at, clauses[at].round.filter(|it| it.1)?.0)))
    };
    let ends_game = |clause: &Clause| {
        let words = tokens(clause.text);
        has(&words, &["encr*", "cipher*", "cypher*", "encod*"])
            || phrase_end(&words, &["play", "again"]).is_some()
    };
    let mut is_first: Vec<bool> =
        (0..rolls.len()).map(|index| clauses[before(index)].iter().any(ends_game)).collect();
    if is_first.iter().skip(1).filter(|&&it| it).count() * FEWEST_ROLLS > rolls.len() {
        is_first.fill(false);
    }
    let (mut games, mut first, mut latest) = (Vec::<Span>::new(), 0, 0);
    for index in 0..rolls.len() {
        let headed = heading(index);
        let restarts = headed.is_some_and(|(_, number)| number <= 1 && number < latest);
        if index == 0 || is_first[index] || restarts {
            let start = headed.map_or(rolls[index].at, |(at, _)| at);
            if let Some(last) = games.last_mut() {
                last.clauses.end = start;
            }
            games.push(Span { clauses: before(index).start..clauses.len(), start, rolls: &[] });
            first = index;
        }
        latest = headed.map_or(latest, |(_, number)| number);
        if let Some(game) = games.last_mut() {
            game.rolls = &rolls[first..=index];
        }
    }
    games
}
