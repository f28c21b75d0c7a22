//! Reads the letters that each side holds.
//!
//! The words between a name and its letters are the same in every round. They are found by looking
//! for the words that are followed by the most different parts of the game's word.

use super::facts::Fact;
use super::names::Clause;
use super::reading::Mark;
use super::word::{or_below, pieces, spelt};
use crate::engine::referee::tokens::{Token, is_wordy, key, tokens};
use crate::sort::sort_by_key;
use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

/// The most tokens between a name and its letters.
const LONGEST_LABEL: usize = 8;
/// A side's own letters after a label count this many times as much as the other side's.
const OWN_WEIGHT: usize = 2;
/// The score of a label that has one letter after it for both sides, as "rolled a" has by chance.
const CHANCE_SCORE: usize = OWN_WEIGHT + 1;
/// Each label that is tried takes a pass over the game, so this keeps reading linear.
const LABELS_TRIED: usize = 3;
const PLACEHOLDERS: [&str; 6] = ["empty", "none", "nothing", "blank", "no", "nil"];

/// What comes between a name and its letters: some words, and perhaps a sign such as a colon.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
struct Label {
    words: Vec<String>,
    sign: Option<char>,
}

impl Label {
    fn of_transcript() -> Self {
        Self { words: vec!["word".into(), "i".into()], sign: Some(':') }
    }

    /// The label that the first `length` of the `words` of `text` make, and the text after them.
    fn cut<'a>(text: &'a str, words: &[Token], length: usize) -> Option<(Self, &'a str)> {
        // Plurals and numbers vary from round to round.
        let stem = |word: &Token| {
            if word.is(&["#"]) { "#".into() } else { key(word.text).trim_end_matches('s').into() }
        };
        let label = words.get(..length)?;
        let rest = &text[label.last().map_or(0, |last| last.end())..];
        let rest = rest.strip_prefix("'s").or(rest.strip_prefix("'S")).unwrap_or(rest);
        let gap = &rest[..rest.find(is_wordy).unwrap_or(rest.len())];
        let sign = gap.chars().find(|sign| ":=>[".contains(*sign));
        Some((Self { words: label.iter().map(stem).collect(), sign }, rest))
    }

    /// The letters of `word` in the first of `clauses`, if it has this label.
    fn read(&self, clauses: &[Clause], word: &str) -> Option<String> {
        let words = tokens(clauses[0].text);
        let (label, rest) = Self::cut(clauses[0].text, &words, self.words.len())?;
        let (letters, next) = (spelt(rest), words.get(self.words.len()));
        let is_placeholder = !word.starts_with(&letters) && PLACEHOLDERS.contains(&&*letters);
        if label.words != self.words
            || self.sign.is_some() && label.sign != self.sign && !is_placeholder
        {
            return None;
        }
        let below = key(or_below(rest, clauses));
        if next.is_none() && !below.is_empty() && word.starts_with(&below) {
            return Some(below);
        }
        let is_count = next.is_some_and(|next| next.is(&["#"])) && !self.words.is_empty();
        let is_of_word = letters.chars().all(|letter| word.contains(letter));
        let is_article =
            letters == "a" && words.len() > self.words.len() + 1 && self.sign.is_none();
        match (self.words.is_empty(), self.sign.is_some()) {
            _ if is_placeholder || is_count && letters == "0" => Some(String::new()),
            (false, true) => Some(if is_prose(rest, word) { String::new() } else { letters }),
            // With so short a label, anything but letters could be about something else.
            (true, has_sign)
                if letters.is_empty()
                    && !(clauses[0].is_named && (has_sign || rest.contains(['_', '-', '.']))) =>
            {
                None
            }
            _ => (is_of_word && !is_article).then_some(letters),
        }
    }
}

/// The letters of `word` that are shown in `clauses`, the first of which has the index `start`.
pub(super) fn read(clauses: &[Clause], start: usize, word: &str) -> Vec<Mark> {
    let mut seen: HashMap<Label, [HashSet<String>; 2]> =
        HashMap::from([(Label::of_transcript(), Default::default())]);
    for (clause, side) in clauses.iter().filter_map(|clause| Some((clause, clause.side?))) {
        let words = tokens(clause.text);
        let is_of_word = |letters: &str| {
            letters.len() <= word.len() && letters.chars().all(|it| word.contains(it))
        };
        for (token, letters) in
            pieces(clause.text).take(LONGEST_LABEL).filter(|it| is_of_word(&it.1))
        {
            let length = words.partition_point(|word| word.start < token.start);
            if let Some((label, _)) =
                Label::cut(clause.text, &words, length).filter(|_| length <= LONGEST_LABEL)
            {
                seen.entry(label).or_default()[side].insert(letters);
            }
        }
    }
    let mut marks = Vec::new();
    for side in 0..2 {
        let weight = |letters: &HashSet<String>| {
            if letters.len() == 1 { 1 } else { letters.iter().map(String::len).sum() }
        };
        let score = |(label, seen): &(&Label, &[HashSet<String>; 2])| {
            let is_transcripts = **label == Label::of_transcript();
            OWN_WEIGHT * weight(&seen[side])
                + weight(&seen[1 - side])
                + if is_transcripts { CHANCE_SCORE + 1 } else { 0 }
        };
        let mut labels: Vec<_> = seen.iter().collect();
        sort_by_key(&mut labels, |it| (Reverse(score(it)), it.0));
        let shown = |label: &Label| {
            let own = (0..clauses.len()).filter(|&index| clauses[index].side == Some(side));
            let mark = |index: usize| {
                let fact = Fact::Letters(side, label.read(&clauses[index..], word)?);
                Some(Mark { at: start + index, fact, is_phrased: *label == Label::of_transcript() })
            };
            own.filter_map(mark).collect::<Vec<_>>()
        };
        let likely = labels.iter().take_while(|it| score(it) > CHANCE_SCORE).take(LABELS_TRIED);
        marks.extend(
            likely.map(|it| shown(it.0)).find(|marks| !marks.is_empty()).unwrap_or_default(),
        );
    }
    marks
}

/// Whether `text` is ordinary prose: it starts with a label or with two words, and its first word
/// has a letter that is not in `word`.
fn is_prose(text: &str, word: &str) -> bool {
    let text = text.trim_start_matches(|sign| !is_wordy(sign)).as_bytes();
    let length = text.iter().take_while(|byte| byte.is_ascii_alphabetic());
    let (first, rest) = text.split_at(length.count());
    let is_foreign = |letter: &u8| !word.bytes().any(|own| own == letter.to_ascii_lowercase());
    first.len() > 1
        && first.iter().any(is_foreign)
        && matches!(rest, [b':', ..] | [b' ', b'a'..=b'z' | b'A'..=b'Z', ..])
}
