//! Finds a game's word, and reads letters however they are spaced or decorated.

use super::games::Span;
use super::names::Clause;
use crate::engine::caesar::WORD_LENGTH;
use crate::engine::referee::lines::GARBLED;
use crate::engine::referee::tokens::{Token, bare, has, is_wordy, phrase_end, tokens};
use std::collections::HashSet;

/// The most characters that are read for one word.
const LONGEST_READ: usize = 200;
/// A word is the game's if this many of its shorter beginnings appear in the rounds.
const ENOUGH_BEGINNINGS: usize = 3;

/// The word of `game` as printed, which may not be five letters, and its line. If it is not printed
/// before the rounds, it is the one that a side spells in them. `is_seeded` tells whether a seed gives it.
pub(super) fn find(
    clauses: &[Clause],
    game: &Span,
    is_seeded: &dyn Fn(&str) -> bool,
) -> Option<(usize, String)> {
    let (opening, play) =
        clauses[game.clauses.clone()].split_at(game.rolls[0].at - game.clauses.start);
    let phrased = opening.iter().enumerate().filter_map(|(index, clause)| {
        let end = phrase_end(&tokens(clause.text), &["randomly", "generated", "word", "is"])?;
        Some((clause.line, whole_word(or_below(&clause.text[end..], &opening[index..]))))
    });
    let shown: HashSet<String> =
        play.iter().flat_map(|clause| pieces(clause.text)).map(|it| it.1).collect();
    let beginnings =
        |word: &str| (1..WORD_LENGTH).filter(|&length| shown.contains(&word[..length])).count();
    let rank = |(clause, is_opening): (&Clause, bool)| {
        let words = tokens(clause.text);
        let ranked = pieces(clause.text).filter_map(|(token, letters)| {
            let stem = letters.get(..WORD_LENGTH).filter(|stem| is_word(stem))?;
            let has_label = is_opening && has(&words[..words.len().min(LONGEST_READ)], &["word"]);
            let printed = whole_word(&clause.text[token.start..]);
            let signs =
                (beginnings(stem) >= ENOUGH_BEGINNINGS, is_opening, is_opening && is_seeded(stem));
            let word =
                if has_label && printed.starts_with(stem) { printed } else { letters.clone() };
            let is_labelled = has_label
                && clause.text[..token.start].trim_end_matches([' ', '\'']).ends_with([':', '=']);
            (signs.0 && (has_label || word == stem) || (signs.2 || is_labelled) && word == stem)
                .then_some((signs, clause.line, word))
        });
        ranked.collect::<Vec<_>>()
    };
    let all = opening.iter().map(|it| (it, true)).chain(play.iter().map(|it| (it, false)));
    let likeliest =
        || all.flat_map(rank).rev().max_by_key(|it| it.0).map(|(_, line, word)| (line, word));
    phrased.max_by_key(|(_, word)| is_word(word)).or_else(likeliest)
}

/// `rest`, which ends the first of `clauses`, or the next line if only a colon is left of this one.
pub(super) fn or_below<'a>(rest: &'a str, clauses: &[Clause<'a>]) -> &'a str {
    match clauses {
        [this, next, ..]
            if matches!(rest.trim(), "" | ":")
                && next.line > this.line
                && !next.is_named
                && next.round.is_none() =>
        {
            next.text
        }
        _ => rest,
    }
}

/// Each word of `text` in lower case, with its first token. Single letters in a row make one word.
pub(super) fn pieces(text: &str) -> impl Iterator<Item = (Token<'_>, String)> {
    let is_letter = |token: &Token| matches!(token.text.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z']);
    let words = tokens(text);
    let runs = words.chunk_by(|one, next| is_letter(one) && is_letter(next));
    let pieces =
        runs.map(|run| (run[0], run.iter().map(|it| it.text.to_ascii_lowercase()).collect()));
    pieces.collect::<Vec<_>>().into_iter()
}

/// Returns the first word of `after` in lower case. Letters separated by spaces are joined.
///
/// Symbols that are unlikely to be decoration are kept, because a C string with no terminator
/// prints such garbage, and that should be reported.
pub(super) fn spelt(after: &str) -> String {
    let is_decoration = |sign: char| !is_wordy(sign) && !"@#$%&\\^{}~?".contains(sign);
    let after = unframed(after).trim_start_matches(is_decoration);
    let mut pieces =
        after.split([' ', ',', '-', ']', '_']).map(|piece| piece.trim_matches(is_decoration));
    let mut letters = pieces.next().unwrap_or_default().to_owned();
    if letters.len() == 1 {
        let spaced = pieces.filter(|piece| !piece.is_empty());
        let is_letter = |piece: &&str| matches!(piece.as_bytes(), [b'a'..=b'z' | b'A'..=b'Z']);
        letters.extend(spaced.take_while(is_letter));
    }
    letters.make_ascii_lowercase();
    letters
}

/// `text` without a border or flourish at its end.
fn unframed(text: &str) -> &str {
    let rest = text.trim_end_matches(['#', '~', ' ']);
    if text[rest.len()..].trim().len() > 1 || text.ends_with('#') { rest } else { text }
}

/// Like [`spelt`], but for the whole word. If the program printed no newline, the next prompt
/// follows it directly and is ignored.
pub(super) fn whole_word(after: &str) -> String {
    // This may be called on the same line for many games, so it reads only the start of the line.
    let after: &String = &after.chars().take(LONGEST_READ).collect();
    let text = after.trim_start_matches([':', ' ']);
    match text.split_at_checked(WORD_LENGTH) {
        Some((word, rest)) if bare(word) == word && !word.contains(' ') && is_prompt(rest) => {
            spelt(word)
        }
        _ => spelt(after),
    }
}

fn is_prompt(text: &str) -> bool {
    let first = text.split(' ').next().unwrap_or_default();
    let is_shell = first.ends_with(['$', '%', '#', '>']) || bare(first).contains('@');
    let is_sentence =
        text.starts_with(|initial: char| initial.is_ascii_uppercase()) && first != text;
    (is_shell || is_sentence || first == "(base)") && !first.contains(GARBLED)
}

pub(super) fn is_word(letters: &str) -> bool {
    letters.len() == WORD_LENGTH && letters.bytes().all(|letter| letter.is_ascii_lowercase())
}
