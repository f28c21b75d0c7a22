//! Lists of cards or numbers, on one line or several.

use super::wording::listed;
use crate::engine::high_card::Card;
use crate::engine::referee::phrase::{is_wordy, take_number};

/// No correct list is this long, so any further items are not read.
const MOST_ITEMS: usize = 64;
/// How far a list may run, blank lines included.
const MOST_LINES: usize = 2 * MOST_ITEMS;
/// A longer piece of text is treated as an ordinary word rather than a misprinted item.
const LONGEST_MISPRINT: usize = 3;

/// Says whether a piece of text is an item of the kind wanted.
pub(super) type IsItem = fn(&str) -> bool;

#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub line: usize,
    pub text: &'a str,
}

pub(super) struct List<'a> {
    /// The line of its first item.
    pub line: usize,
    pub items: Vec<Item<'a>>,
    /// The line of its last row, which is also the index of the line after it.
    pub last_line: usize,
    /// Whether the output ends inside it.
    pub is_cut: bool,
}

impl<'a> List<'a> {
    /// Reads the list that starts in `row` or on the lines below. `row` is the rest of line number
    /// `line` in `lines`.
    ///
    /// The list ends after `wanted` items, unless an open bracket or a trailing comma shows that it
    /// continues.
    pub(super) fn read(
        lines: &[&'a str],
        line: usize,
        row: &'a str,
        is_item: IsItem,
        wanted: usize,
    ) -> Option<Self> {
        let mut list = Self { line, items: Vec::new(), last_line: line, is_cut: false };
        let (mut is_open, mut goes_on) = (false, true);
        let below = lines.iter().skip(line).copied().take(MOST_LINES);
        for (number, row) in (line..).zip([row].into_iter().chain(below)) {
            let one_pair = row.matches(']').nth(1).is_none();
            let closed = row.split_once(']').filter(|_| one_pair).map(|(inside, _)| inside);
            let row = closed.unwrap_or(row);
            let texts = pieces(row, is_item);
            let is_list = texts.iter().filter(|text| is_item(text)).count() * 2 >= texts.len();
            let is_own_line = number == line;
            if !is_own_line && (!goes_on || row.contains(':')) || !is_list && texts.len() > 1 {
                return list.finished(is_item);
            }
            if !is_own_line && texts.is_empty() && row.contains(is_wordy) {
                return list.finished(is_item);
            }
            is_open |= row.contains('[') && one_pair;
            if !texts.is_empty() {
                list.line = list.items.first().map_or(number, |first| first.line);
                list.last_line = number;
                list.items.extend(texts.into_iter().map(|text| Item { line: number, text }));
                goes_on = is_open || row.ends_with(',') || list.items.len() < wanted;
            }
            if closed.is_some() && is_open || list.items.len() >= MOST_ITEMS {
                return list.finished(is_item);
            }
        }
        list.is_cut = goes_on && line + MOST_LINES >= lines.len();
        // Truncated output may end in the middle of an item.
        list.items.pop_if(|last| list.is_cut && !is_item(last.text));
        list.finished(is_item)
    }

    fn finished(self, is_item: IsItem) -> Option<Self> {
        self.items.iter().any(|item| is_item(item.text)).then_some(self)
    }

    /// Returns the line of the item at index `place`, or the last line if the list is shorter.
    pub(super) fn line_of(&self, place: usize) -> usize {
        self.items.get(place).map_or(self.last_line, |item| item.line)
    }

    /// Returns the first index at which the list differs from the `expected` cards.
    pub(super) fn departs_from(&self, expected: &[Card]) -> Option<usize> {
        let differs = |&place: &usize| match self.items.get(place) {
            Some(item) => card(item.text).is_none_or(|card| expected.get(place) != Some(&card)),
            None => !self.is_cut,
        };
        (0..self.items.len().max(expected.len())).find(differs)
    }

    pub(super) fn shown(&self) -> String {
        listed(&mut self.items.iter().map(|item| item.text.to_owned()))
    }
}

/// Rejoins quoted cards that a narrow terminal wrapped across two lines.
pub(super) fn with_cards_rejoined(text: String) -> String {
    let mut bytes = text.into_bytes();
    for start in 0..bytes.len() {
        if let [b'\'', rank, b'\n', suit, b'\'', ..] = bytes[start..]
            && str::from_utf8(&[rank, suit]).is_ok_and(is_card)
        {
            bytes.swap(start + 2, start + 3);
        }
    }
    // Only ASCII bytes were swapped, so the text is still valid UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}

/// The items that `row` starts with, misprints included.
fn pieces(row: &str, is_item: IsItem) -> Vec<&str> {
    let parts = row.split(|sign| !is_wordy(sign) && sign != '-');
    let texts = parts.map(|part| if is_item(part) { part } else { part.trim_matches('-') });
    let texts = texts.filter(|text| !text.is_empty()).take(MOST_ITEMS);
    texts.take_while(|text| is_item(text) || text.chars().nth(LONGEST_MISPRINT).is_none()).collect()
}

/// The card that `text` names, in either case, with a ten as `T` or `10`.
pub(super) fn card(text: &str) -> Option<Card> {
    let name = match *text.as_bytes() {
        [b'1', b'0', suit] => [b'T', suit.to_ascii_lowercase()],
        [rank, suit] => [rank.to_ascii_uppercase(), suit.to_ascii_lowercase()],
        _ => return None,
    };
    str::from_utf8(&name).ok()?.parse().ok()
}

pub(super) fn is_card(text: &str) -> bool {
    card(text).is_some()
}

pub(super) fn number(text: &str) -> Option<i64> {
    take_number(text).filter(|(_, rest)| rest.is_empty()).map(|(number, _)| number)
}

pub(super) fn is_number(text: &str) -> bool {
    number(text).is_some()
}
