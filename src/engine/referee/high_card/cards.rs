//! Reads cards in their usual spellings: `Th`, `10H`, `10♥`, `10-H`, `Ten of Hearts`, or `♥10`.

use super::templates::listed;
use crate::engine::high_card::Card;
use crate::engine::referee::tokens::{each_token, is_wordy};

const RANKS: [&str; 13] = [
    "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten", "jack", "queen",
    "king", "ace",
];
pub(super) const SUITS: [&str; 4] = ["club", "diamond", "heart", "spade"];
const SYMBOLS: [[char; 2]; 4] = [['♣', '♧'], ['♦', '♢'], ['♥', '♡'], ['♠', '♤']];
/// How much of an output decides whether it prints suits before ranks.
const SAMPLE_LINES: usize = 200;

/// A card, or a misprint in its place.
#[derive(Clone, Copy)]
pub(super) struct Item<'a> {
    pub line: usize,
    pub text: &'a str,
    pub card: Option<Card>,
}

/// Cards that follow each other, on one line or several, and the text before them.
#[derive(Clone)]
pub(super) struct List<'a> {
    pub label: &'a str,
    /// The line of its label.
    pub line: usize,
    /// There is at least one.
    pub items: Vec<Item<'a>>,
    /// Whether the output ends inside it.
    pub is_cut: bool,
}

impl List<'_> {
    pub(super) fn cards(&self) -> Vec<Card> {
        self.items.iter().filter_map(|item| item.card).collect()
    }

    /// Returns the line of the item at index `place`, or the last line if the list is shorter.
    pub(super) fn line_of(&self, place: usize) -> usize {
        self.items[place.min(self.items.len() - 1)].line
    }

    /// Returns the first index at which the list differs from the `expected` cards.
    pub(super) fn departs_from(&self, expected: &[Card]) -> Option<usize> {
        let differs = |&place: &usize| match self.items.get(place) {
            Some(item) => item.card.is_none_or(|card| expected.get(place) != Some(&card)),
            None => !self.is_cut,
        };
        (0..self.items.len().max(expected.len())).find(differs)
    }

    pub(super) fn shown(&self) -> String {
        listed(&mut self.items.iter().map(|item| item.text.to_owned()))
    }
}

#[derive(Clone, Copy)]
pub(super) enum Notation {
    RankFirst,
    SuitFirst,
}

impl Notation {
    /// The one that finds more cards at the start of `lines`.
    pub(super) fn of(lines: &[&str]) -> Self {
        let count = |notation: Self| {
            let lists = lines.iter().take(SAMPLE_LINES).flat_map(|text| notation.lists(text, 0).0);
            lists.map(|list| list.cards().len()).sum::<usize>()
        };
        if count(Self::SuitFirst) > count(Self::RankFirst) {
            Self::SuitFirst
        } else {
            Self::RankFirst
        }
    }

    /// The card that `text` starts with, and the text after it.
    pub(super) fn card(self, text: &str) -> Option<(Card, &str)> {
        let (rank, suit, rest) = match self {
            Self::SuitFirst => suit(text)
                .and_then(|(suit, rest)| rank(rest).map(|(rank, rest)| (rank, suit, rest)))?,
            Self::RankFirst => {
                let (rank, rest) = rank(text)?;
                let joined =
                    [" of ", "-", "_", ",", " "].iter().find_map(|joint| strip(rest, joint));
                // "2 s" is too likely to be something else.
                let joined = joined.filter(|it| {
                    !rest.starts_with([' ', ','])
                        || it.len() > 4
                        || !it.starts_with(|it: char| it.is_ascii_lowercase())
                });
                let (suit, rest) = suit(rest).or_else(|| suit(joined?))?;
                (rank, suit, rest)
            }
        };
        (!rest.starts_with(is_wordy)).then(|| (Card::of_strength(4 * rank + suit), rest))
    }

    /// The lists in `text`, which is line number `line`, and the text after the last.
    pub(super) fn lists(self, text: &str, line: usize) -> (Vec<List<'_>>, &str) {
        let (mut lists, mut items) = (Vec::new(), Vec::<Item>::new());
        // The label runs from `label` to `start`, and the items from there to `end`.
        let (mut label, mut start, mut end, mut at) = (0, 0, 0, 0);
        loop {
            let next = text[at..]
                .find(|it| is_wordy(it) || SYMBOLS.as_flattened().contains(&it))
                .map(|skip| at + skip);
            let from = next.unwrap_or(text.len());
            let (piece, card) = match self.card(&text[from..]) {
                Some((card, rest)) => (&text[from..text.len() - rest.len()], Some(card)),
                None => (piece(&text[from..]), None),
            };
            at = from + piece.len();
            let is_index = piece.bytes().all(|it| it.is_ascii_digit())
                && text[at..].starts_with(['.', ')', ':', ']', '=']);
            if card.is_none() && !items.is_empty() && next.is_some() && (is_index || piece == "and")
            {
                end = at + usize::from(is_index);
                continue;
            }
            let gap = text.get(end..from).filter(|_| !items.is_empty()).unwrap_or_default();
            // Cards before a colon are part of a name, and a lone "as" before a word is English.
            let is_english = matches!(&items[..], [one] if one.text.len() == 2 && !one.text.contains(|it: char| it.is_ascii_digit()))
                && gap == " "
                && card.is_none();
            if gap.contains(':') || is_english {
                items.clear();
            }
            if card.is_some() || !items.is_empty() && is_misprint(piece) {
                (start, end) = (if items.is_empty() { from } else { start }, at);
                items.push(Item { line, text: piece, card });
            } else if !items.is_empty() {
                lists.push(List {
                    label: &text[label..start],
                    line,
                    items: std::mem::take(&mut items),
                    is_cut: false,
                });
                label = end.min(from);
            }
            if next.is_none() {
                return (lists, &text[label..]);
            }
        }
    }
}

/// The word that `text` starts with, and any suit's symbol after it.
fn piece(text: &str) -> &str {
    let rest = text.trim_start_matches(is_wordy);
    &text[..text.len() - rest.strip_prefix(SYMBOLS.as_flattened()).unwrap_or(rest).len()]
}

/// Whether `piece`, in the middle of a list, is a card that went wrong, such as `1s` or `Tx`.
fn is_misprint(piece: &str) -> bool {
    let ends_in_suit =
        piece.char_indices().next_back().is_some_and(|(at, _)| suit(&piece[at..]).is_some());
    let has_one_word = each_token(piece).count() <= 1;
    match piece.chars().count() {
        1 => ends_in_suit,
        2 | 3 => {
            ends_in_suit && (!has_one_word || !piece.is_ascii())
                || piece.len() == 2 && !has_one_word && rank(piece).is_some()
        }
        _ => false,
    }
}

fn strip<'a>(text: &'a str, start: &str) -> Option<&'a str> {
    let (found, rest) = text.split_at_checked(start.len())?;
    found.eq_ignore_ascii_case(start).then_some(rest)
}

/// The rank that `text` starts with, from 0 for a two, and the text after it.
fn rank(text: &str) -> Option<(usize, &str)> {
    const NUMBERS: [&str; 13] =
        ["2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14"];
    const LETTERS: [&str; 13] = ["2", "3", "4", "5", "6", "7", "8", "9", "t", "j", "q", "k", "a"];
    let spellings = RANKS
        .iter()
        .enumerate()
        .chain(NUMBERS.iter().enumerate())
        .chain(LETTERS.iter().enumerate());
    spellings.into_iter().find_map(|(rank, spelling)| Some((rank, strip(text, spelling)?)))
}

/// The suit that `text` starts with, from 0 for clubs, and the text after it.
fn suit(text: &str) -> Option<(usize, &str)> {
    (0..SUITS.len()).find_map(|suit| {
        let named = strip(text, SUITS[suit]).map(|rest| strip(rest, "s").unwrap_or(rest));
        Some((
            suit,
            named
                .or(text.strip_prefix(SYMBOLS[suit]))
                .or_else(|| strip(text, &SUITS[suit][..1]))?,
        ))
    })
}

/// Rejoins quoted cards that a narrow terminal wrapped across two lines.
pub(super) fn with_cards_rejoined(text: String) -> String {
    let mut bytes = text.into_bytes();
    for start in 0..bytes.len() {
        if let [b'\'', rank, b'\n', suit, b'\'', ..] = bytes[start..]
            && str::from_utf8(&[rank, suit]).is_ok_and(|it| Notation::RankFirst.card(it).is_some())
        {
            bytes.swap(start + 2, start + 3);
        }
    }
    // Only ASCII bytes were swapped, so the text is still valid UTF-8.
    String::from_utf8(bytes).unwrap_or_default()
}
