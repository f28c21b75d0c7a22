//! The letters that follow "word is", told apart from decoration and prompts.

use crate::engine::caesar::WORD_LENGTH;
use crate::engine::referee::lines::GARBLED;
use crate::engine::referee::phrase::{bare, is_wordy, key};

/// How far after its phrase a whole word is looked for, in characters.
const LONGEST_READ: usize = 200;

/// What `after` spells in lower case: its first word, or its letters if they are spaced out.
///
/// Signs that no one decorates with are kept, as they are what a missing terminator prints.
pub(super) fn spelt(after: &str) -> String {
    let is_decoration = |sign: char| !is_wordy(sign) && !"@#$%&\\^{}~?".contains(sign);
    let after = after.trim_start_matches(is_decoration);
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

/// As [`spelt`], for a side's letters of `word`, which may be alone on the line `below`.
///
/// With none, a program may say so, count them in brackets, or go on to something else.
pub(super) fn held(after: &str, below: &str, word: &str) -> String {
    let alone = key(below);
    if !alone.is_empty() && word.starts_with(&alone) {
        return alone;
    }
    let letters = spelt(after);
    let is_count = letters.starts_with('0') && after.contains(['(', '[']);
    let is_placeholder = matches!(&*letters, "empty" | "none" | "nothing" | "blank");
    if !word.starts_with(&letters) && (is_count || is_placeholder || is_prose(after, word)) {
        String::new()
    } else {
        letters
    }
}

/// Whether `text` opens with a label or with two words, the first with a letter not in `word`.
fn is_prose(text: &str, word: &str) -> bool {
    let text = text.trim_start_matches(|sign| !is_wordy(sign)).as_bytes();
    let length = text.iter().take_while(|byte| byte.is_ascii_alphabetic());
    let (first, rest) = text.split_at(length.count());
    let is_foreign = |letter: &u8| !word.bytes().any(|own| own == letter.to_ascii_lowercase());
    first.len() > 1
        && first.iter().any(is_foreign)
        && matches!(rest, [b':', ..] | [b' ', b'a'..=b'z' | b'A'..=b'Z', ..])
}

/// As [`spelt`], for the whole word. Printed with no line end, it runs into the next prompt.
pub(super) fn whole_word(after: &str) -> String {
    // Any number of games may share one word, so only the start of its line is read.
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
