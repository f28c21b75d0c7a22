//! Turns the clauses of one game into its facts.

use super::facts::{Fact, Game, Printed, Word};
use super::games::Span;
use super::names::{Clause, Names};
use super::word::{self, pieces};
use super::{ending, letters, templates};
use crate::engine::caesar::WORD_LENGTH;
use crate::engine::referee::entries::Entries;
use crate::engine::referee::ruling::Ruling;
use crate::engine::referee::tokens::{each_token, has, is_at, key, starts_with, tokens};
use crate::sort::sort_by_key;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The number of rolls in the shortest game.
const FEWEST_ROLLS: usize = 2 * WORD_LENGTH;
/// A round has two rolls. A wording is the heading if at least every other round has it.
const MOST_ROLLS_A_HEADING: usize = 4;
/// A sum comes within this many words of a name, as in "Bob rolled a 4".
const WORDS_TO_SUM: usize = 3;

/// A section of an output, cut into clauses.
pub(super) struct Output<'a> {
    pub lines: &'a [&'a str],
    pub clauses: &'a [Clause<'a>],
    pub names: &'a Names<'a>,
}

impl<'a> Output<'a> {
    /// The facts of the game in `span`, unless it has no word. `is_seeded` tells whether a seed gives a
    /// word, and `entries` are what the caller says was typed.
    pub(super) fn game(
        &self,
        span: &Span,
        entries: Entries,
        is_seeded: &dyn Fn(&str) -> bool,
    ) -> Option<Game<'a>> {
        let Self { lines, clauses, names } = *self;
        let (line, letters) = word::find(clauses, span, is_seeded)?;
        let marks = marks(clauses, span, &letters);
        let opening_line = clauses[span.clauses.start].line - usize::from(span.clauses.start == 0);
        let opening = &lines[opening_line..clauses[span.rolls[0].at].line.max(opening_line)];
        let last = marks.last().map_or(0, |last| last.at);
        let later =
            clauses[last..span.clauses.end].iter().filter(|it| it.line > clauses[last].line);
        let printed = |Mark { at, fact, is_phrased }| {
            let line = clauses[at].line;
            Printed { fact, line, quote: lines[line - 1], is_phrased, is_cut: line == lines.len() }
        };
        Some(Game {
            entries: entries.or_shown_in(opening),
            asks_for_seed: opening.iter().any(|line| has(&tokens(line), &["seed"])),
            names: names.shown,
            goes_on_at: later.clone().find(|it| key(it.text).len() > 1).map(|it| it.line),
            absent: self.absent(span, &marks, &letters),
            word: Word { line, in_capitals: in_capitals(lines[line - 1], &letters), letters },
            facts: marks.into_iter().map(printed).collect(),
        })
    }

    /// The kinds of line that the game in `span` can't have in any wording, given its `word` and the
    /// `marks` that were read.
    fn absent(&self, span: &Span, marks: &[Mark], word: &str) -> Vec<&'static str> {
        let play = &self.clauses[span.rolls[0].at..span.clauses.end];
        let is_of_a_round = |mark: &&Mark| matches!(mark.fact, Fact::Roll(..) | Fact::Letters(..));
        let last = marks.iter().rfind(is_of_a_round).map_or(span.rolls[0].at, |mark| mark.at);
        let ending = &self.clauses[last + 1..span.clauses.end.max(last + 1)];
        // The whole word and single letters are printed for other reasons too.
        let is_held =
            |letters: &str| (2..WORD_LENGTH).contains(&letters.len()) && word.starts_with(letters);
        let may_be_cipher =
            |clause: &Clause| ending::shifts(word).any(|it| key(clause.text).contains(&it));
        let kinds = [
            (templates::LETTERS, play.iter().any(|it| pieces(it.text).any(|it| is_held(&it.1)))),
            (templates::LOSER, ending.iter().any(|it| it.is_named || ending::has_verdict(it.text))),
            (templates::CIPHER, ending.iter().any(may_be_cipher)),
        ];
        kinds.into_iter().filter(|(_, may_be_there)| !may_be_there).map(|kind| kind.0).collect()
    }
}

/// How `word` is printed on `line`, if that is only with capitals.
fn in_capitals(line: &str, word: &str) -> Option<String> {
    let letters: String = line.chars().filter(char::is_ascii_alphabetic).collect();
    let start = letters.to_ascii_lowercase().rfind(word).filter(|_| !letters.contains(word))?;
    Some(letters[start..start + word.len()].to_owned())
}

/// The ruling on a cleaned `text` in which no rolls were found.
pub(in crate::engine::referee) fn without_rolls(text: &str) -> Ruling {
    const SPELT_NUMBERS: &[&str] =
        &["two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
    let signs: [(_, &[&str]); 5] = [
        (templates::WORD, &["word"]),
        (templates::ROLL, &[]),
        (templates::LETTERS, &["word", "letters"]),
        (templates::LOSER, &["lost", "lose*", "win*"]),
        (templates::CIPHER, &["encr*", "cipher*"]),
    ];
    let words = tokens(text);
    let may_be_sum = |&index: &usize| {
        (words[index].is(&["#"]) || words[index].is(SPELT_NUMBERS))
            && !is_at(&words, index.wrapping_sub(1), &["round", "turn"])
            && !is_at(&words, index + 1, &["letter*", "round*"])
    };
    // Prompts and the ending have numbers of their own, so only the last rounds are searched.
    let bobs: Vec<usize> =
        (0..words.len()).filter(|&it| words[it].is(super::names::OPPONENTS)).collect();
    let is_played =
        bobs.len() >= WORD_LENGTH && (has(&words, signs[3].1) || has(&words, signs[4].1));
    let rounds = bobs
        .get(bobs.len().saturating_sub(FEWEST_ROLLS))
        .map_or(0..0, |&it| it..bobs[bobs.len() - 1]);
    // A player who is called Bob too halves the rounds that were searched.
    let has_sum =
        |&&bob: &&usize| (bob + 1..words.len()).take(WORDS_TO_SUM).any(|it| may_be_sum(&it));
    if is_played
        && bobs.iter().filter(has_sum).count() < FEWEST_ROLLS
        && rounds.filter(may_be_sum).count() < WORD_LENGTH
        && !text.contains(|it| ('⚀'..='⚅').contains(&it))
    {
        return Ruling::never_prints(templates::ROLL);
    }
    let lacking = signs.into_iter().filter(|(_, signs)| !has(&words, signs));
    templates::too_little(lacking.map(|(template, _)| template).collect())
}

/// A fact, while it is known by its clause.
pub(super) struct Mark {
    /// The index of its clause.
    pub at: usize,
    pub fact: Fact,
    /// Whether it is in the transcript's words, so that it can't have been misread.
    pub is_phrased: bool,
}

/// The marks of `game`, whose word is `word`.
fn marks(clauses: &[Clause], game: &Span, word: &str) -> Vec<Mark> {
    let (first, last) = (game.rolls[0].at, game.rolls[game.rolls.len() - 1].at);
    let play = &clauses[first..game.clauses.end];
    let mut marks = headings(clauses, game, last);
    for (at, clause) in
        (game.start..game.clauses.end).map(|at| (at, &clauses[at])).filter(|it| it.1.is_named)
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
    marks.extend(ending::encrypted(&clauses[last..game.clauses.end], last, word));
    sort_by_key(&mut marks, |mark| mark.at);
    marks
}

/// The headings of the rounds. Other lines may name a round too, so only the commonest wording counts.
fn headings(clauses: &[Clause], game: &Span, last_roll: usize) -> Vec<Mark> {
    let mut by_wording: HashMap<String, Vec<Mark>> = HashMap::new();
    for (at, clause) in (game.start..).zip(&clauses[game.start..game.clauses.end]) {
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
        .filter(|marks| {
            marks[0].is_phrased || MOST_ROLLS_A_HEADING * marks.len() >= game.rolls.len()
        })
        .unwrap_or_default()
}
