//! Extracts the letters that follow "word is", ignoring decoration and prompts.

use crate::engine::caesar::WORD_LENGTH;
use crate::engine::referee::lines::GARBLED;
use crate::engine::referee::phrase::{bare, is_wordy, key};

/// The number of characters after its phrase that are searched for the word.
const LONGEST_READ: usize = 200;

/// Returns the first word of `after` in lower case. Letters separated by spaces are joined.
///
/// Symbols that are unlikely to be decoration are kept, because a C string with no terminator
/// prints such garbage, and that should be reported.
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

/// Like [`spelt`], but for the letters of `word` that one side holds. They may be alone on the line
/// `below`.
///
/// Returns an empty string if the program prints a placeholder such as "none", a count of 0 in
/// brackets, or unrelated text.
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
