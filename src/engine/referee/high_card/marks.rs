//! Finds the decks and the deals of an output by their sizes and their order.
//!
//! A deck is a list of more cards than anyone can be dealt. A deal is the shorter lists that follow
//! it, each with a name. Other lines are kept as text, to be read once the names are known.

use super::cards::{List, Notation, SUITS};
use crate::engine::referee::tokens::{
    Token, bare, has, is_at, is_wordy, key, phrase_end, starts_with, tokens,
};

pub(super) const DECK_SIZE: usize = 52;
/// Each of two players gets this many cards, so a longer list is a deck.
const LARGEST_HAND: usize = DECK_SIZE / 2;
/// A list that is called a deck may be one row of it, if it is no longer than a suit.
const SUIT_SIZE: usize = 13;
/// Lists with fewer cards than this between them are a remark about cards, and not a deal.
const SMALLEST_DEAL: usize = 20;
/// The most lines that one list or sentence is followed over.
const MOST_LINES: usize = 128;
/// The longest label of a seat in bytes, which keeps it cheap to compare names.
const LONGEST_NAME: usize = 1000;
pub(super) const DECK_WORDS: &[&str] = &["deck", "shuf*"];
const UNUSED_WORDS: &[&str] = &[
    "unused",
    "undealt",
    "left",
    "leftover*",
    "remain*",
    "rest",
    "discard*",
    "extra",
    "spare",
    "not",
    "aside",
];

pub(super) enum Found<'a> {
    /// The transcript's list of players.
    Players(&'a str),
    /// A round's number, and whether it is in the transcript's words.
    Round(i64, bool),
    Deck(List<'a>),
    Deal(Vec<List<'a>>),
    /// A hand that ends as the transcript's do, with its number.
    Hand(i64, String),
    /// Any other line, and whether it has cards in it.
    Text(&'a str, bool),
}

pub(super) struct Mark<'a> {
    pub line: usize,
    pub found: Found<'a>,
}

pub(super) fn read<'a>(lines: &'a [&'a str]) -> Vec<Mark<'a>> {
    let mut reader = Reader {
        lines,
        notation: Notation::of(lines),
        line: 0,
        marks: Vec::new(),
        state: State::BeforeDeal,
        deal: None,
        is_announced: false,
    };
    while reader.line < lines.len() {
        reader.line += 1;
        reader.take_line(lines[reader.line - 1]);
    }
    if lines
        .iter()
        .skip(reader.seats().last().map_or(0, |last| last.line_of(DECK_SIZE)))
        .any(|it| it.contains(is_wordy))
    {
        reader.close_deal();
    }
    reader.marks.retain(|mark| !matches!(&mark.found, Found::Deal(seats) if seats.is_empty()));
    reader.marks
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    BeforeDeal,
    Dealing,
    AfterDeal,
}

struct Reader<'a> {
    lines: &'a [&'a str],
    notation: Notation,
    /// The line being read, from 1.
    line: usize,
    marks: Vec<Mark<'a>>,
    state: State,
    /// The index of the latest deal's mark.
    deal: Option<usize>,
    /// Whether the transcript's heading came before that deal, or the next.
    is_announced: bool,
}

impl<'a> Reader<'a> {
    fn push(&mut self, line: usize, found: Found<'a>) {
        self.marks.push(Mark { line, found });
    }

    fn seats(&self) -> &[List<'a>] {
        match self.deal.map(|index| &self.marks[index].found) {
            Some(Found::Deal(seats)) => seats,
            _ => &[],
        }
    }

    fn take_line(&mut self, text: &'a str) {
        let (line, words) = (self.line, tokens(text));
        // A name can be any text, so the transcript's lines that hold names are taken whole.
        let is_seat_due =
            self.state == State::BeforeDeal || self.deal == self.marks.len().checked_sub(1);
        let may_be_seat =
            self.is_announced && is_seat_due && text.contains(": [") && text.ends_with(']');
        if !may_be_seat && self.take_names(text, &words) {
            return;
        }
        let (mut lists, rest) = self.notation.lists(text, line);
        if let (true, [only], Some((name, _))) =
            (may_be_seat, &mut lists[..], text.rsplit_once(": ["))
        {
            only.label = &text[..=name.len()];
        }
        let (mut is_used, has_cards, count) = (false, !lists.is_empty(), lists.len());
        for (index, list) in lists.into_iter().enumerate() {
            let list = self.labelled(list, index == 0);
            is_used |= if index + 1 == count {
                self.take_whole_list(list, rest)
            } else {
                self.take_list(list)
            };
        }
        if !is_used && text.contains(is_wordy) {
            self.line = line;
            if announces_deal(text).is_some() {
                self.close_deal();
                (self.state, self.is_announced) = (State::BeforeDeal, true);
            }
            self.take_heading(line, text);
            self.push(line, Found::Text(text, has_cards));
        } else if !is_used && text.contains(['[', ']']) {
            self.push(line, Found::Text(text, false));
        }
    }

    /// Takes `text`, whose tokens are `words`, if it is one of the transcript's lines that hold names.
    fn take_names(&mut self, text: &'a str, words: &[Token]) -> bool {
        // "Number of players:" is a prompt.
        let lists_players = |&index: &usize| {
            words[index].is(&["players"])
                && text[words[index].end()..].starts_with(':')
                && !is_at(words, index.wrapping_sub(1), &["of"])
                && !is_at(words, index + 1, &["#"])
        };
        let found = match (0..words.len()).find(lists_players) {
            _ if text.ends_with(" asked for a hint") || self.take_hand(text, words) => return true,
            _ if self.deal.is_some() && starts_with(words, &["the", "winner*"]) => {
                Found::Text(text, false)
            }
            Some(index) if text.contains(',') && (index == 0 || has(words, &["computer"])) => {
                Found::Players(&text[words[index].end() + 1..])
            }
            _ => return false,
        };
        self.close_deal();
        self.push(self.line, found);
        true
    }

    /// Takes a line like `Hand 1: Ada 2c, Bob 3c. Bob wins`, which may be broken over several.
    fn take_hand(&mut self, text: &str, words: &[Token]) -> bool {
        let number = words.get(1).filter(|_| starts_with(words, &["hand", "#"]));
        let Some((number, rest)) =
            number.and_then(|it| Some((it.number()?, text[it.end()..].strip_prefix(':')?)))
        else {
            return false;
        };
        let (mut whole, mut last) = (rest.to_owned(), self.line);
        let is_whole = |text: &str| {
            text.get(text.len().saturating_sub(4)..)
                .is_some_and(|end| end.eq_ignore_ascii_case("wins"))
        };
        while !is_whole(&whole) {
            match self
                .lines
                .get(last)
                .filter(|next| !next.contains(':') && last < self.line + MOST_LINES)
            {
                Some(next) => (whole, last) = (whole + " " + next, last + 1),
                None => return false,
            }
        }
        self.close_deal();
        self.push(self.line, Found::Hand(number, whole));
        self.line = last;
        true
    }

    fn take_heading(&mut self, line: usize, text: &str) {
        let words = tokens(text);
        let is_heading = |&index: &usize| {
            words[index].is(&["round"])
                && is_at(&words, index + 1, &["#"])
                && (words.len() == 2
                    || !text[words[index].end()..words[index + 1].start]
                        .contains([':', '=', '?', '>']))
        };
        if let Some(index) = (0..words.len()).rfind(is_heading) {
            let is_phrased = is_at(&words, index.wrapping_sub(1), &["at"]);
            self.push(line, Found::Round(words[index + 1].number().unwrap_or(0), is_phrased));
        }
    }

    /// `list` with the line above as its label, if it starts its line and has no words of its own.
    fn labelled(&self, mut list: List<'a>, starts_line: bool) -> List<'a> {
        if let Some(&Mark { line, found: Found::Text(text, false) }) = self.marks.last()
            && starts_line
            && is_only_an_index(list.label)
        {
            (list.label, list.line) = (text, line);
        }
        list
    }

    /// Takes `list`, which ends its line before `rest`, with the rows below that continue it.
    fn take_whole_list(&mut self, mut list: List<'a>, mut rest: &'a str) -> bool {
        let is_deck = has(&tokens(list.label), DECK_WORDS);
        let each = self.seats().first().filter(|_| self.state == State::Dealing && !is_deck);
        let has_room = |each: &usize| (self.seats().len() + 1) * each <= DECK_SIZE;
        let wanted = each.map(|first| first.items.len()).filter(has_room).unwrap_or(DECK_SIZE);
        let first_row = self.lines[self.line - 1];
        let is_bracketed =
            first_row.matches('[').count() == 1 + usize::from(list.label.matches('[').count() > 1);
        let first_size = list.items.len();
        let (mut next, most) = (self.line, self.line + MOST_LINES);
        loop {
            let is_open = is_bracketed && !rest.contains(']') || rest.ends_with(',');
            let goes_on = !rest.contains(is_wordy)
                && (is_open
                    || list.items.len() < wanted
                        && !(is_bracketed && rest.contains(']') && first_size > 1));
            let may_skip = is_open || is_deck || list.items.len() > LARGEST_HAND;
            while may_skip
                && next < most
                && self.lines.get(next).is_some_and(|row| !row.contains(is_wordy))
            {
                next += 1;
            }
            let row = self
                .lines
                .get(next)
                .filter(|_| goes_on && next < most)
                .map(|row| self.notation.lists(row, next + 1));
            match row {
                Some((mut lists, after))
                    if lists.len() == 1 && is_only_an_index(lists[0].label) =>
                {
                    list.items.append(&mut lists[0].items);
                    (next, self.line, rest) = (next + 1, next + 1, after);
                }
                _ => {
                    let is_last = self
                        .lines
                        .iter()
                        .skip(self.line)
                        .take(MOST_LINES)
                        .all(|row| bare(row).len() < 2)
                        && self.line + MOST_LINES >= self.lines.len();
                    list.is_cut = is_last && (goes_on || bare(rest).len() == 1);
                    return self.take_list(list);
                }
            }
        }
    }

    /// Takes `list` as a deck or as a seat's cards, and returns whether it is either.
    fn take_list(&mut self, mut list: List<'a>) -> bool {
        let (size, words) = (list.items.len(), tokens(list.label));
        if size > LARGEST_HAND
            || has(&words, DECK_WORDS)
                && !has(&words, UNUSED_WORDS)
                && !self.is_announced
                && (list.is_cut || size > SUIT_SIZE)
        {
            self.close_deal();
            if list.line == list.items[0].line {
                // The scores of the round before may have had no line end.
                self.push(list.line, Found::Text(list.label, false));
                self.take_heading(list.line, list.label);
            }
            (self.state, self.is_announced) = (State::BeforeDeal, false);
            self.push(list.line, Found::Deck(list));
            return true;
        }
        if let Some(end) = announces_deal(list.label)
            .filter(|&end| !self.is_announced && list.label[end..].contains(is_wordy))
        {
            (self.state, self.is_announced, list.label) =
                (State::BeforeDeal, true, &list.label[end..]);
        }
        let is_unused =
            has(&words, UNUSED_WORDS) && self.seats().iter().any(|seat| seat.items.len() > size);
        if is_unused || list.label.len() > LONGEST_NAME || list.label.is_empty() {
            return false;
        }
        let first = self.seats().first();
        let starts_again = first
            .is_some_and(|first| key(first.label) == key(list.label) && first.items.len() == size);
        let dealt = self.seats().iter().flat_map(|seat| &seat.items);
        let is_played = size == 1
            && (starts_again || dealt.clone().any(|item| item.card == list.items[0].card));
        let is_like =
            first.is_some_and(|first| (first.items.len() == 1) == (size == 1) || list.is_cut);
        let is_bracketed = self.is_announced && self.lines[list.items[0].line - 1].ends_with(']');
        let fits = (is_like && !is_played || is_bracketed) && dealt.count() + size <= DECK_SIZE;
        if let (State::Dealing, true, Some(Found::Deal(seats))) =
            (self.state, fits, self.deal.map(|index| &mut self.marks[index].found))
        {
            seats.push(list);
            return true;
        }
        self.close_deal();
        if self.state == State::AfterDeal && !starts_again {
            return false;
        }
        (self.state, self.deal) = (State::Dealing, Some(self.marks.len()));
        self.push(list.line, Found::Deal(vec![list]));
        true
    }

    /// Ends the deal in progress, or forgets it if it is too small to be one.
    fn close_deal(&mut self) {
        if let (State::Dealing, Some(Found::Deal(seats))) =
            (self.state, self.deal.map(|index| &mut self.marks[index].found))
        {
            let is_deal = std::mem::take(&mut self.is_announced)
                || seats.iter().map(|seat| seat.items.len()).sum::<usize>() >= SMALLEST_DEAL;
            seats.retain(|_| is_deal);
            self.state = if is_deal { State::AfterDeal } else { State::BeforeDeal };
        }
    }
}

/// Where the transcript's heading of a deal ends in `text`, if it is there.
fn announces_deal(text: &str) -> Option<usize> {
    phrase_end(&tokens(text), &["card*", "at", "each", "player", "is", "as", "follows"])
}

/// Whether `label` only says where in a list its cards are, as in `Card 12:` or `Hearts:`.
fn is_only_an_index(label: &str) -> bool {
    let is_suit = |text: &str| SUITS.iter().any(|suit| key(text).trim_end_matches('s') == *suit);
    let words = tokens(label);
    let is_index = |word: &Token| word.is(&["#", "card", "row", "pos*"]) || is_suit(word.text);
    // A name may have no letters at all.
    if words.is_empty() { !label.contains(':') } else { words.iter().all(is_index) }
}
