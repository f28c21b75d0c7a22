//! Converts raw output to the lines that a terminal would show.

use super::layout::{unwrapped, with_cells_labelled};
use crate::unicode::{is_control, is_invisible};
use std::iter;

/// The replacement for a character that can't be shown or decoded.
pub(super) const GARBLED: char = char::REPLACEMENT_CHARACTER;
/// An invisible character that counts as a letter. Put before a name such as Word or Lost, it stops
/// that from being read as the ordinary word.
pub(super) const NAME_MARK: char = '\u{34f}';
const LONGEST_SHOWN: usize = 600;

/// The lines of `output` up to `reach` before and after `line`, each with its number.
///
/// Lines count from 1 as in a [`Fault`](super::Fault), and end in LF, CRLF or CR. Colour codes are
/// left out, and a line is cut short after 600 characters.
pub fn neighbours(output: &str, line: usize, reach: usize) -> Vec<(usize, String)> {
    let numbered = (1..=line.saturating_add(reach)).zip(split(output));
    let near = numbered.filter(|(number, _)| number.abs_diff(line) <= reach);
    near.map(|(number, text)| (number, excerpt(text))).collect()
}

/// Returns the visible text of `line`, shortened to fit in a message.
pub(super) fn excerpt(line: &str) -> String {
    let mut characters = visible(line);
    let mut shown: String = characters.by_ref().take(LONGEST_SHOWN).collect();
    shown.extend(characters.next().map(|_| '…'));
    shown
}

/// Returns the visible text of `output` with white space collapsed, all quotation marks replaced by
/// `'`, and its [layout](super::layout) simplified. Line numbers do not change.
pub(super) fn clean(output: &str) -> String {
    let (mut shown, mut widths) = (String::with_capacity(output.len()), Vec::new());
    for line in split(output) {
        widths.push(visible(line).inspect(|&character| shown.push(character)).count());
        shown.push('\n');
    }
    if !output.ends_with(['\n', '\r']) {
        shown.pop();
    }
    let (mut text, mut is_spaced) = (String::with_capacity(shown.len()), false);
    for character in unwrapped(shown, &widths).chars() {
        if character != '\n' && character.is_whitespace() {
            is_spaced = !text.is_empty() && !text.ends_with('\n');
            continue;
        }
        text.extend((std::mem::take(&mut is_spaced) && character != '\n').then_some(' '));
        text.push(match character {
            '"' | '`' | '´' | 'ʼ' | '‘'..='‟' | '′' | '″' | '«' | '»' | '‹' | '›' => {
                '\''
            }
            _ => character,
        });
    }
    // An apostrophe in a legacy code page can't be decoded.
    with_cells_labelled(&text.replace("\u{fffd}s ", "'s "))
}

/// Where line number `line` of `output` starts, in bytes, or its length if it has fewer lines.
pub(super) fn start(output: &str, line: usize) -> usize {
    let found = split(output).nth(line.saturating_sub(1));
    found.map_or(output.len(), |text| text.as_ptr().addr() - output.as_ptr().addr())
}

/// The number of line ends in `output`.
pub(super) fn count_ends(output: &str) -> usize {
    split(output).count() - usize::from(!output.is_empty() && !output.ends_with(['\n', '\r']))
}

fn split(mut rest: &str) -> impl Iterator<Item = &str> {
    iter::from_fn(move || {
        let end = rest.bytes().position(|byte| matches!(byte, b'\n' | b'\r'));
        let (line, tail) = rest.split_at(end.or((!rest.is_empty()).then_some(rest.len()))?);
        rest = tail.strip_prefix("\r\n").or(tail.get(1..)).unwrap_or("");
        Some(line)
    })
}

/// Whether `escape` and `rest` start an ANSI escape sequence. A console without ANSI support shows
/// ESC as a printable symbol. A name could contain that symbol too, so it only counts when a code
/// for colour or for clearing the screen follows.
fn opens_code(escape: char, rest: &str) -> bool {
    rest.strip_prefix('[').is_some_and(|code| {
        let last = code.bytes().find(|byte| !matches!(byte, b'0'..=b'9' | b';'));
        escape == '\x1b' || matches!(last, Some(b'm' | b'H' | b'J' | b'K'))
    })
}

fn visible(line: &str) -> impl Iterator<Item = char> {
    let mut rest = line.chars();
    iter::from_fn(move || {
        loop {
            match rest.next()? {
                character @ (' '..='~' | '\t' | '\x0b' | '\x0c') => return Some(character),
                escape @ ('\x1b' | '←' | '␛') if opens_code(escape, rest.as_str()) => {
                    rest.by_ref().skip(1).find(|last| ('@'..='~').contains(last));
                }
                '\x1b' if rest.as_str().starts_with(']') => {
                    // A window title, which ends in a bell or in ESC and a backslash.
                    if rest.find(|last| matches!(last, '\x07' | '\x1b')) == Some('\x1b') {
                        rest.next();
                    }
                }
                '\x1b' => drop(rest.find(|last| !(' '..='/').contains(last))),
                '\0' | '\x07' | '\x08' | '\x1a' => {}
                character if is_invisible(character) || character == NAME_MARK => {}
                character if is_control(character) => return Some(GARBLED),
                character => return Some(character),
            }
        }
    })
}
