//! Reads the end of a game: who lost, and the encrypted word.

use super::facts::Fact;
use super::names::{Clause, NOT_NAMES};
use super::reading::Mark;
use super::word::{is_word, or_below, pieces, whole_word};
use crate::engine::caesar::{ALPHABET, WORD_LENGTH, cipher};
use crate::engine::referee::tokens::{Token, has, is_at, phrase_end, starts_with, tokens};
use std::collections::HashSet;

/// How many lines after the first may also say who lost.
const VERDICT_LINES: usize = 3;
/// A cipher that has lost a letter is still one, but a shorter value after its label is not.
const SHORTEST_CIPHER: usize = WORD_LENGTH - 1;
const LOSING: &[&str] =
    &["lost", "lose", "loses", "loose*", "loser", "eliminated", "defeated", "spelled", "spelt"];
const WINNING: &[&str] = &["won", "win", "wins", "winner", "beat", "beats", "victor*"];
const CIPHER_WORDS: &[&str] =
    &["encr*", "cipher*", "cypher*", "encod*", "code*", "shifted", "scrambl*", "becomes"];

/// The first lines from `end` on that say who lost, and any before them in the transcript's words.
/// `clauses` are those of a game's rounds and ending, and the first has the index `start`.
pub(super) fn loser(clauses: &[Clause], start: usize, end: usize) -> Vec<Mark> {
    let (mut marks, mut in_rounds) = (Vec::new(), HashSet::new());
    for (index, clause) in clauses.iter().enumerate() {
        // Later lines may be the rules of the next game.
        if marks.first().is_some_and(|first: &Mark| {
            clause.line > clauses[first.at - start].line + VERDICT_LINES
        }) {
            break;
        }
        let words = tokens(clause.text);
        let is_phrased = clause.is_named && starts_with(&words, &["has", "lost", "the", "game"]);
        let Some((side, wording)) = verdict(&clauses[index..], &words) else { continue };
        // Whatever is also said of single rounds is not about the game.
        if is_phrased || start + index >= end && !in_rounds.contains(&wording) {
            marks.push(Mark { at: start + index, fact: Fact::Lost(side), is_phrased });
        } else {
            in_rounds.insert(wording);
        }
    }
    marks
}

/// The side that the first of `clauses` says has lost, and how it is worded.
fn verdict(clauses: &[Clause], words: &[Token]) -> Option<(usize, String)> {
    let (clause, index) =
        (clauses[0], words.iter().position(|word| word.is(LOSING) || word.is(WINNING))?);
    let (word, after) = (words[index], &words[index + 1..words.len().min(index + 4)]);
    let next = clauses.get(1).filter(|next| next.line <= clause.line + 1);
    let is_of_a_round = has(after, &["letter"])
        || has(after, &["round"]) && !has(after, &["in", "game"])
        || after.first().is_some_and(|it| it.is(&["#"]) || it.text.len() == 1 && !it.is(&["a"]))
        || after.is_empty() && next.is_some_and(|it| it.line == clause.line && it.round.is_some());
    if is_of_a_round
        || has(
            &words[..index],
            &["not", "t", "if", "whoever", "who", "needs", "more", "will", "would", "try"],
        )
    {
        return None;
    }
    let leads_to_name = word.is(&["loser", "winner", "victor*"])
        && after.iter().all(|it| it.is(&["is", "was", "for"]));
    let subject =
        match next.filter(|next| next.is_named && (next.line == clause.line || !clause.is_named)) {
            Some(next) if leads_to_name => next.side?,
            _ if clause.is_named && !clause.text[..word.start].contains(['.', '!', '?']) => {
                clause.side?
            }
            // The rounds may call the player "Player", and the ending use their name.
            _ if index <= 2
                && index > 0
                && !words[0].is(NOT_NAMES)
                && (index == 1 || is_at(words, 1, &["has"])) =>
            {
                0
            }
            _ => return None,
        };
    let wording = words[..index + 1 + after.len()].iter().map(|it| it.text).collect();
    Some((if word.is(LOSING) { subject } else { 1 - subject }, wording))
}

/// Whether `text` has a word for losing or winning.
pub(super) fn has_verdict(text: &str) -> bool {
    tokens(text).iter().any(|word| word.is(LOSING) || word.is(WINNING))
}

/// `word` shifted by 0, 1 and so on.
pub(super) fn shifts(word: &str) -> impl Iterator<Item = String> {
    (0..ALPHABET).map(|shift| cipher(word, shift))
}

/// The clause of an `ending` that gives `word` encrypted. The first has the index `start`.
pub(super) fn encrypted(ending: &[Clause], start: usize, word: &str) -> Option<Mark> {
    let mark = |index, text: &str, is_phrased| Mark {
        at: start + index,
        fact: Fact::Cipher { word: whole_word(text), printed: text.to_owned() },
        is_phrased,
    };
    let phrased = |index: usize| {
        let end = phrase_end(&tokens(ending[index].text), &["their", "encrypted", "word", "is"])?;
        Some(mark(
            index,
            or_below(&ending[index].text[end..], &ending[index..]).trim_start_matches([':', ' ']),
            true,
        ))
    };
    let shifts: Vec<String> = shifts(word).skip(1).collect();
    let shifted = |index: usize| {
        let (_, letters) =
            pieces(ending[index].text).find(|(_, letters)| shifts.contains(letters))?;
        Some(mark(index, &letters, false))
    };
    // What is no shift of the word is only known by its label, or by an arrow from the word.
    let labelled = |index: usize| {
        let text = ending[index].text;
        let after = |sign: &str| text.rfind(sign).map(|at| at + sign.len());
        let (label, rest) = text.split_at(
            [":", "=", "->", " is ", " IS ", " becomes "].into_iter().filter_map(after).max()?,
        );
        let value =
            or_below(rest, &ending[index..]).trim().trim_end_matches('.').trim_matches('\'');
        let is_value = value.chars().count() >= SHORTEST_CIPHER
            && (!value.contains(' ') || is_word(&value.replace(' ', "").to_ascii_lowercase()));
        let has_label =
            has(&tokens(label), CIPHER_WORDS) || label.contains(word) && label.ends_with("->");
        (has_label && is_value && value.parse::<i64>().is_err()).then(|| mark(index, value, false))
    };
    let is_changed = |mark: &Mark| !matches!(&mark.fact, Fact::Cipher { printed, .. } if printed.eq_ignore_ascii_case(word));
    let all = 0..ending.len();
    let by_label = || all.clone().filter_map(labelled).rev().max_by_key(is_changed);
    all.clone().find_map(phrased).or_else(|| all.clone().find_map(shifted)).or_else(by_label)
}
