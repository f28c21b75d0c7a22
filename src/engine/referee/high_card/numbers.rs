//! Finds the places where an output gives one number for each player: as a list, or beside their names.

use super::facts::{Column, Kind, Numbers};
use super::games::Text;
use super::names::Names;
use crate::engine::referee::tokens::{Token, has, is_at, phrase_end, starts_with, tokens};
use crate::sort::sort_by_key;

const SCORE_WORDS: &[&str] = &[
    "scor*",
    "point*",
    "pts",
    "tot*",
    "won",
    "wins",
    "result*",
    "standing*",
    "leader*",
    "final*",
    "overall",
];
const TOTAL_WORDS: &[&str] =
    &["final*", "overall", "grand", "cumul*", "running", "far", "together", "leader*", "standing*"];
/// Each name in a line gets a copy of the words before the first, so only this many are kept.
const LONGEST_LABEL_WORDS: usize = 12;
/// A number after one of these is a position, or the most that could be scored.
const COUNTED: &[&str] = &["round", "r", "hand", "trick", "turn", "of"];

fn kind(label: &[Token]) -> Kind {
    let names_a_round = has(label, &["round"]) && !has(label, &["after", "end", "all"]);
    match (has(label, TOTAL_WORDS), has(label, &["tot*"])) {
        _ if phrase_end(label, &["score", "of", "each", "player", "is"]).is_some() => Kind::Round,
        (true, _) if !names_a_round => Kind::Totals,
        (true, _) | (_, true) => Kind::TotalOfEither,
        _ if names_a_round => Kind::Round,
        _ => Kind::Unknown,
    }
}

fn is_phrased(label: &[Token]) -> bool {
    let phrases: [&[&str]; 2] = [
        &["total", "score", "of", "each", "player", "is"],
        &["final", "score", "at", "the", "end"],
    ];
    phrases.iter().any(|phrase| phrase_end(label, phrase).is_some())
}

/// Reads `texts`. `last_line` is the number of a last line with no line end, which may be cut short.
pub(super) fn read(texts: &[Text], names: &Names, last_line: usize) -> Vec<Numbers> {
    let mut reader = Reader {
        seats: names.keys.len(),
        found: Vec::new(),
        label: Vec::new(),
        list: Vec::new(),
        rows: Vec::new(),
    };
    let mut goes_on = false;
    for &Text { line, text, has_cards } in texts {
        let words = tokens(text);
        // The winner's name could be any text, even a list of scores.
        let is_other = has_cards || starts_with(&words, &["the", "winner*"]);
        if is_other || !goes_on && reader.list.len() >= reader.seats {
            reader.end_list();
        }
        if is_other {
            (reader.label, reader.rows) = (Vec::new(), Vec::new());
        } else if is_phrased(&words) || !reader.take_named(line, text, &words, names) {
            reader.rows.clear();
            reader.take_listed(line, &words);
        }
        goes_on = text.ends_with(',');
    }
    // More digits, or more numbers, may have followed.
    let is_cut = texts.last().is_some_and(|last| {
        !last.text.ends_with(']')
            && (last.line == last_line
                || last.line + 1 == last_line && reader.list.len() < reader.seats)
    });
    if !is_cut {
        reader.end_list();
    }
    reader.found
}

/// One player's numbers, each with the words that label it.
struct Row<'a> {
    line: usize,
    seat: usize,
    cells: Vec<(i64, Vec<Token<'a>>)>,
}

struct Reader<'a> {
    seats: usize,
    found: Vec<Numbers>,
    /// The latest words that were not about one player.
    label: Vec<Token<'a>>,
    /// The list being read, and the rows of the group being read.
    list: Vec<(usize, i64)>,
    rows: Vec<Row<'a>>,
}

impl<'a> Reader<'a> {
    fn take_listed(&mut self, line: usize, words: &[Token<'a>]) {
        let mut is_new_label = true;
        for (index, word) in words.iter().enumerate() {
            // In "Points this round: 3 1" every number is a score, but not in "Round 2: 3 1".
            let numbers = || words[index..].iter().take_while(|it| it.is(&["#"])).count();
            let is_position =
                is_at(words, index.wrapping_sub(1), COUNTED) && numbers() != self.seats;
            match word.number().filter(|_| !is_position) {
                Some(number) => self.list.push((line, number)),
                None => {
                    if std::mem::take(&mut is_new_label) || !self.list.is_empty() {
                        self.end_list();
                        self.label.clear();
                    }
                    self.label.push(*word);
                }
            }
        }
    }

    fn end_list(&mut self) {
        let mut values = std::mem::take(&mut self.list);
        if values.is_empty() {
            return;
        }
        let is_phrased = is_phrased(&self.label);
        // A row of a table may start with the number of its round.
        if values.len() == self.seats + 1 && !is_phrased && !has(&self.label, SCORE_WORDS) {
            values.remove(0);
        }
        if is_phrased || values.len() == self.seats {
            let (line, has_clue) = (values[0].0, has(&self.label, SCORE_WORDS));
            self.found.push(Numbers {
                line,
                columns: vec![Column { values, kind: kind(&self.label) }],
                has_clue,
                is_phrased,
            });
        }
        self.label.clear();
    }

    /// Takes the numbers beside the names in `text`, whose tokens are `words`. Returns whether there are any.
    fn take_named(&mut self, line: usize, text: &str, words: &[Token<'a>], names: &Names) -> bool {
        let (mentions, mut is_taken) = (names.mentions(text, words), false);
        let score_at = |index: usize| {
            let is_other = is_at(words, index.wrapping_sub(1), COUNTED)
                && !text[words[index - 1].end()..words[index].start].contains([':', '='])
                || is_at(words, index + 1, &["card*"])
                || text[..words[index].start].ends_with('/')
                || text[words[index].end()..].starts_with('%');
            words[index].number().filter(|_| !is_other)
        };
        for (place, mention) in mentions.iter().enumerate() {
            let end = mentions.get(place + 1).map_or(words.len(), |next| next.words.start);
            let lead = &words[..mentions[0].words.start.min(LONGEST_LABEL_WORDS)];
            let (mut cells, mut label) = (Vec::new(), lead.to_vec());
            for (index, &word) in (mention.words.end..).zip(&words[mention.words.end..end]) {
                match score_at(index) {
                    Some(number) => cells.push((number, std::mem::take(&mut label))),
                    None => label.push(word),
                }
            }
            match cells.last_mut() {
                Some((_, last)) => last.append(&mut label),
                // "3 points for Ada"
                None if mentions.len() == 1 && is_at(lead, 1, SCORE_WORDS) => {
                    cells.extend(lead[0].number().map(|it| (it, label)))
                }
                None => {}
            }
            let Some(seat) = mention.seat.filter(|_| !cells.is_empty()) else { continue };
            if !std::mem::replace(&mut is_taken, true) && !self.list.is_empty() {
                self.end_list();
            }
            if self.rows.iter().any(|row| row.seat == seat) {
                self.rows.clear();
            }
            self.rows.push(Row { line, seat, cells });
            if self.rows.len() == self.seats {
                self.end_rows();
            }
        }
        is_taken
    }

    fn end_rows(&mut self) {
        let (mut rows, heading) = (std::mem::take(&mut self.rows), std::mem::take(&mut self.label));
        let (line, width) =
            (rows[0].line, rows.iter().map(|row| row.cells.len()).min().unwrap_or(0));
        let has_clue = has(&heading, SCORE_WORDS)
            || rows[0].cells.iter().any(|(_, label)| has(label, SCORE_WORDS));
        let kinds: Vec<Kind> = rows[0].cells.iter().map(|(_, label)| kind(label)).collect();
        sort_by_key(&mut rows, |row| row.seat);
        let column = |index: usize| {
            let kind = match (kinds[index], kind(&heading)) {
                (Kind::Unknown, above) | (Kind::TotalOfEither, above @ Kind::Totals)
                    if width == 1 =>
                {
                    above
                }
                (own, _) => own,
            };
            Column { values: rows.iter().map(|row| (row.line, row.cells[index].0)).collect(), kind }
        };
        self.found.push(Numbers {
            line,
            columns: (0..width).map(column).collect(),
            has_clue,
            is_phrased: false,
        });
    }
}
