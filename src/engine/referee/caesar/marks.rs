//! Collects the facts that were printed for one game, in order.

use super::games::Printed;
use super::names::Clause;
use super::{ending, letters};
use crate::engine::referee::tokens::{each_token, key, starts_with, tokens};
use crate::sort::sort_by_key;
use std::cmp::Reverse;
use std::collections::HashMap;

/// Sides are 0 for the player and 1 for Bob.
pub(super) enum Fact {
    Round(i64),
    /// This side is about to roll.
    Rolling(usize),
    Roll(usize, i64),
    Letters(usize, String),
    Lost(usize),
    /// The encrypted word as printed, perhaps with more text after it.
    Cipher(String),
}

pub(super) struct Mark {
    /// The index of its clause.
    pub at: usize,
    pub fact: Fact,
    /// Whether it is in the transcript's words, so that it can't have been misread.
    pub is_phrased: bool,
}

/// The facts of `game`, whose word is `word`.
pub(super) fn read(clauses: &[Clause], game: &Printed, word: &str) -> Vec<Mark> {
    let (first, last) = (game.rolls[0].at, game.rolls[game.rolls.len() - 1].at);
    let play = &clauses[first..game.span.end];
    let mut marks = headings(clauses, game, last);
    for (at, clause) in
        (game.start..game.span.end).map(|at| (at, &clauses[at])).filter(|it| it.1.is_named)
    {
        if let (Some(side), true) = (
            clause.side,
            starts_with(&tokens(clause.text), &["is", "rolling", "the", "dice", "now"]),
        ) {
            marks.push(Mark { at, fact: Fact::Rolling(side), is_phrased: true });
        }
    }
    let rolls = game.rolls.iter();
    marks.extend(rolls.map(|it| Mark {
        at: it.at,
        fact: Fact::Roll(it.side, it.sum),
        is_phrased: it.is_phrased,
    }));
    marks.extend(letters::read(play, first, word));
    marks.extend(ending::loser(play, first, last));
    marks.extend(ending::encrypted(&clauses[last..game.span.end], last, word));
    sort_by_key(&mut marks, |mark| mark.at);
    marks
}

/// The headings of the rounds. Other lines may name a round too, so only the commonest wording counts.
fn headings(clauses: &[Clause], game: &Printed, last_roll: usize) -> Vec<Mark> {
    let mut by_wording: HashMap<String, Vec<Mark>> = HashMap::new();
    for (at, clause) in (game.start..).zip(&clauses[game.start..game.span.end]) {
        let next = each_token(clause.text).next().filter(|next| !next.is(&["#"]));
        let is_phrased =
            clause.round.is_some() && starts_with(&tokens(clause.text), &["starting", "now"]);
        if let Some((number, true)) = clause.round.filter(|_| is_phrased || at <= last_roll) {
            let mark = Mark { at, fact: Fact::Round(number), is_phrased };
            by_wording.entry(key(next.map_or("", |next| next.text))).or_default().push(mark);
        }
    }
    let rank = |marks: &Vec<Mark>| (marks[0].is_phrased, marks.len(), Reverse(marks[0].at));
    by_wording
        .into_values()
        .max_by_key(rank)
        .filter(|marks| marks[0].is_phrased || 4 * marks.len() >= game.rolls.len())
        .unwrap_or_default()
}
