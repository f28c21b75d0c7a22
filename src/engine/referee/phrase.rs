//! Finding a transcript's phrases in a cleaned line, whatever their case and spacing.

use super::lines::GARBLED;

/// The most decoration beside a number, in characters.
const WIDEST_DECORATION: usize = 4;

/// A phrase found in a line.
#[derive(Clone, Copy)]
pub(super) struct Found<'a> {
    /// The index of the phrase in the list that was searched for.
    pub phrase: usize,
    pub before: &'a str,
    /// The number that matched `#`, or 0 if the phrase has none.
    pub number: i64,
    pub after: &'a str,
}

/// Finds the earliest of `phrases` in `line`. Phrases must be in lower case, and `#` matches a
/// number.
pub(super) fn find<'a>(line: &'a str, phrases: &[&str]) -> Option<Found<'a>> {
    for (start, byte) in line.bytes().enumerate() {
        // An apostrophe in a legacy code page is decoded as U+FFFD, whose first byte is 0xEF.
        let initial = if byte == 0xef { b'\'' } else { byte.to_ascii_lowercase() };
        for (phrase, words) in phrases.iter().enumerate() {
            if words.as_bytes().first() == Some(&initial)
                && let Some((before, rest)) = line.split_at_checked(start)
                && let Some((number, after)) = strip(rest, words)
            {
                return Some(Found { phrase, before, number, after });
            }
        }
    }
    None
}

fn strip<'a>(mut text: &'a str, phrase: &str) -> Option<(i64, &'a str)> {
    let (mut number, mut previous) = (0, ' ');
    for wanted in phrase.chars().filter(|&wanted| wanted != ' ') {
        if previous == '#' && wanted != ':' {
            text = undecorated(text);
        }
        previous = wanted;
        text = text.strip_prefix(' ').unwrap_or(text);
        if wanted == '#' {
            (number, text) = take_number(undecorated(text))?;
        } else {
            let fits = |found: char| {
                found.to_ascii_lowercase() == wanted || (found, wanted) == (GARBLED, '\'')
            };
            text = text.strip_prefix(fits)?;
        }
    }
    Some((number, text))
}

fn undecorated(mut text: &str) -> &str {
    for _ in 0..WIDEST_DECORATION {
        let bare = text.strip_prefix(|first| !is_wordy(first));
        text = bare.filter(|_| take_number(text).is_none()).unwrap_or(text);
    }
    text
}

/// Parses the integer at the start of `text`, saturating on overflow. Returns it and the remaining
/// text.
pub(super) fn take_number(text: &str) -> Option<(i64, &str)> {
    let (sign, text) = text.strip_prefix('-').map_or((1, text), |rest| (-1, rest));
    let (digits, rest) = text.split_at(text.bytes().take_while(u8::is_ascii_digit).count());
    let grow =
        |number: i64, digit: u8| number.saturating_mul(10).saturating_add((digit - b'0').into());
    (!digits.is_empty()).then(|| (sign * digits.bytes().fold(0, grow), rest))
}

/// Whether `character` can be part of a word, as opposed to punctuation, box drawing or emoji.
///
/// Checking Unicode blocks is accurate enough, and keeps the Unicode tables out of the wasm.
pub(super) fn is_wordy(character: char) -> bool {
    match character {
        '\0'..='¿' => character.is_ascii_alphanumeric(),
        '×' | '\u{2000}'..='\u{2bff}' | '\u{3000}'..='\u{303f}' => false,
        '\u{fe00}'..='\u{fe0f}' | '\u{1f000}'..='\u{1faff}' => false,
        _ => true,
    }
}

/// `text` without the decoration around it.
pub(super) fn bare(text: &str) -> &str {
    text.trim_matches(|edge| !is_wordy(edge))
}

/// Returns only the letters and digits of `text`, in lower case, for comparing text loosely.
pub(super) fn key(text: &str) -> String {
    let wordy = text.chars().filter(|&character| is_wordy(character));
    wordy.map(|character| character.to_ascii_lowercase()).collect()
}
