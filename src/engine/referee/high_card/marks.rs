//! The phrases of a High Card transcript, with the lists that follow them.
//!
//! A name can be any text, even one of the phrases. So a phrase that is followed by names consumes
//! the rest of its line, and any line that fits the current deal is read as a player's cards.

use super::labels::unlabel;
use super::list::{IsItem, List, is_card, is_number};
use crate::engine::referee::phrase::{self, Found, is_wordy, key};

const DECK_SIZE: usize = 52;
/// The longest name in bytes, including decoration. The limit keeps it cheap to compare the first
/// deal's names with those of every other deal.
const LONGEST_NAME: usize = 1000;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Phrase {
    Players,
    Created,
    Round,
    Deck,
    Deal,
    Hand,
    Scores,
    Totals,
    Winner,
}

const PHRASES: [&str; 10] = [
    "players:",
    "the created deck of card is as follows",
    "at round #:",
    "the shuffled deck of card is as follows",
    "the card at each player is as follows",
    "hand #:",
    "the total score of each player is",
    "the final score at the end of all round is",
    "the winner is",
    "the winners are",
];
const MEANINGS: [Phrase; 10] = [
    Phrase::Players,
    Phrase::Created,
    Phrase::Round,
    Phrase::Deck,
    Phrase::Deal,
    Phrase::Hand,
    Phrase::Scores,
    Phrase::Totals,
    Phrase::Winner,
    Phrase::Winner,
];

/// A player's line in a deal.
pub(super) struct Seat<'a> {
    pub line: usize,
    pub name: &'a str,
    pub cards: List<'a>,
}

pub(super) enum Content<'a> {
    Players(String),
    Created(List<'a>),
    Round(i64),
    Deck(List<'a>),
    Deal(Vec<Seat<'a>>),
    Hand(i64, String),
    Scores(List<'a>),
    Totals(List<'a>),
    /// The rest of the line, and the lines below it.
    Winner(String, &'a [&'a str]),
}

/// One occurrence of a phrase in the output, with the data that follows it.
pub(super) struct Mark<'a> {
    pub line: usize,
    pub content: Content<'a>,
}

pub(super) fn read<'a>(lines: &'a [&'a str]) -> Vec<Mark<'a>> {
    let mut reader = Reader { lines, line: 0, marks: Vec::new(), seats: 0, section: None };
    while let Some(&text) = lines.get(reader.line) {
        reader.line += 1;
        let mut rest = (!reader.is_hint(text)).then_some(text);
        let (mut may_be_seat, mut is_first) = (true, true);
        while let Some(text) = rest {
            let found = phrase::find(text, &PHRASES);
            if may_be_seat && reader.take_seat(text, found.is_some()) {
                break;
            }
            rest = found.and_then(|found| reader.take_phrase(found));
            // The first player may follow the deal's own phrase.
            may_be_seat = std::mem::take(&mut is_first)
                && found.is_some_and(|found| MEANINGS[found.phrase] == Phrase::Deal);
        }
    }
    for mark in &mut reader.marks {
        if let Content::Deal(seats) = &mut mark.content {
            unlabel(&mut seats.iter_mut().map(|seat| &mut seat.name).collect::<Vec<_>>());
        }
    }
    reader.marks
}

struct Reader<'a> {
    lines: &'a [&'a str],
    /// The line being read, from 1.
    line: usize,
    marks: Vec<Mark<'a>>,
    /// The number of players in the last deal.
    seats: usize,
    /// A phrase that was printed once for all rounds. Each round's list then follows its heading.
    section: Option<Phrase>,
}

impl<'a> Reader<'a> {
    /// Whether `text` is Parlour's line for a hint. It must be skipped, because it starts with a
    /// name, which could contain a phrase.
    fn is_hint(&self, text: &str) -> bool {
        let last = self.marks.last().map(|mark| &mark.content);
        matches!(last, Some(Content::Round(_) | Content::Hand(..)))
            && text.ends_with(" asked for a hint")
    }

    /// Adds `text` to the deal in progress, if it is a player's line.
    fn take_seat(&mut self, text: &'a str, has_phrase: bool) -> bool {
        let seats = match self.marks.last().map(|mark| &mark.content) {
            Some(Content::Deal(seats)) => &seats[..],
            Some(Content::Round(_)) if self.section == Some(Phrase::Deal) => &[],
            _ => return false,
        };
        let Some((name, row)) =
            text.rsplit_once(':').filter(|(name, _)| name.len() <= LONGEST_NAME)
        else {
            return false;
        };
        let each = seats.first().map(|first| first.cards.items.len());
        let Some(cards) =
            List::read(self.lines, self.line, row, is_card, each.unwrap_or(DECK_SIZE))
        else {
            return false;
        };
        let fits = (seats.len() + 1).max(2) * cards.items.len() <= DECK_SIZE;
        let is_bracketed = row.trim_start().starts_with('[') && row.ends_with(']');
        if has_phrase && !(fits && is_bracketed) || seats.len() > DECK_SIZE {
            return false;
        }
        let line = std::mem::replace(&mut self.line, cards.last_line);
        let name = name.find(is_wordy).map_or(name, |start| &name[start..]).trim();
        self.seats = seats.len() + 1;
        let seat = Seat { line, name, cards };
        match self.marks.last_mut().map(|mark| &mut mark.content) {
            Some(Content::Deal(seats)) => seats.push(seat),
            _ => self.marks.push(Mark { line, content: Content::Deal(vec![seat]) }),
        }
        true
    }

    /// Records the phrase `found`, and returns the rest of its line if that may contain more
    /// phrases.
    fn take_phrase(&mut self, found: Found<'a>) -> Option<&'a str> {
        let (line, after) = (self.line, found.after);
        let phrase = MEANINGS[found.phrase];
        if phrase != Phrase::Round {
            self.section = None;
        }
        let (content, rest) = match phrase {
            // "Number of players:" is a prompt, and the game may follow on its line.
            Phrase::Players if !lists_players(found.before, after) => return Some(after),
            Phrase::Players => (Content::Players(self.continued(after)), None),
            Phrase::Round => return self.take_heading(found.number, after),
            Phrase::Deal => (Content::Deal(Vec::new()), Some(after)),
            Phrase::Hand => {
                let text = self.continued(after);
                // The output may have been cut in the middle of it.
                if self.line == self.lines.len() && !text.ends_with(" wins") {
                    return None;
                }
                (Content::Hand(found.number, text), None)
            }
            Phrase::Winner => {
                let names = self.continued(after);
                (Content::Winner(names, self.lines.get(self.line..)?), None)
            }
            Phrase::Created | Phrase::Deck | Phrase::Scores | Phrase::Totals => {
                if !self.take_list(phrase, after) {
                    self.section = Some(phrase);
                }
                return (self.line == line).then_some(after);
            }
        };
        self.marks.push(Mark { line, content });
        rest
    }

    /// Records the heading of round `number`. Inside a `section`, also records the list `after` it.
    fn take_heading(&mut self, number: i64, after: &'a str) -> Option<&'a str> {
        let is_empty_deal =
            |mark: &mut Mark| matches!(&mark.content, Content::Deal(seats) if seats.is_empty());
        if self.marks.pop_if(is_empty_deal).is_some() {
            self.section = Some(Phrase::Deal);
        }
        let (line, content) = (self.line, Content::Round(number));
        self.marks.push(Mark { line, content });
        if let Some(phrase @ (Phrase::Deck | Phrase::Scores)) = self.section {
            self.take_list(phrase, after);
        }
        (self.line == line).then_some(after)
    }

    /// Records the list for `phrase` that starts in `row`, and returns whether there was one.
    fn take_list(&mut self, phrase: Phrase, row: &'a str) -> bool {
        let line = self.line;
        let content = match phrase {
            Phrase::Created => self.list(row, is_card, DECK_SIZE).map(Content::Created),
            Phrase::Deck => self.list(row, is_card, DECK_SIZE).map(Content::Deck),
            Phrase::Scores => self.list(row, is_number, self.seats).map(Content::Scores),
            _ => self.list(row, is_number, self.seats).map(Content::Totals),
        };
        let Some(content) = content else {
            return false;
        };
        self.marks.push(Mark { line, content });
        true
    }

    fn list(&mut self, row: &'a str, is_item: IsItem, wanted: usize) -> Option<List<'a>> {
        if let Some(next) = phrase::find(row, &PHRASES) {
            // Stop at the next phrase, so that a long line is not read again for every phrase in
            // it.
            let list = List::read(&[], self.line, next.before, is_item, wanted)?;
            return Some(List { is_cut: false, ..list });
        }
        let list = List::read(self.lines, self.line, row, is_item, wanted)?;
        self.line = list.last_line;
        Some(list)
    }

    /// Returns `text` joined with the following lines, for as long as each ends in a comma.
    fn continued(&mut self, text: &str) -> String {
        let mut text = text.to_owned();
        while text.ends_with(',')
            && let Some(next) = self.lines.get(self.line)
            && phrase::find(next, &PHRASES).is_none()
        {
            text = text + " " + next;
            self.line += 1;
        }
        text
    }
}

/// Whether `text` is a comma-separated list of names. Either a computer's name is near its start,
/// or it has only plain words and nothing comes `before` the phrase.
fn lists_players(before: &str, text: &str) -> bool {
    /// Enough characters for the longest human name followed by a computer's name.
    const REACH: usize = 120;
    let opening: String = text.chars().take(REACH).collect();
    let is_computer = |name: &str| key(name).strip_prefix("computer").is_some_and(is_number);
    let is_plain = before.is_empty() && !opening.contains(|sign| matches!(sign, '0'..=':'));
    opening.contains(',') && (is_plain || opening.split(',').any(is_computer))
}
