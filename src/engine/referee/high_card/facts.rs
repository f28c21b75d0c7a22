//! What was printed in one game. It is all that judging sees.

use super::cards::List;
use crate::engine::high_card::{Play, Players};
use crate::engine::referee::entries::Entries;

pub(super) struct Game<'a> {
    pub entries: Entries,
    pub new_decks: &'a [&'a List<'a>],
    pub decks: &'a [&'a List<'a>],
    /// Each heading of a round, with the number of decks before it.
    pub headings: &'a [(Heading, usize)],
    /// The line of a long list of cards that is not clearly a deck.
    pub unread: Option<usize>,
    /// Whether hands are printed before their deck, which is how Parlour writes a round of Tactics.
    pub is_tactics: bool,
    /// What follows the first deck, if anyone was dealt cards.
    pub table: Option<Table<'a>>,
    /// What follows it before any deal.
    pub undealt: Undealt,
}

/// What was printed after a shuffled deck while nobody had been dealt cards.
#[derive(Clone, Copy, Default)]
pub(super) struct Undealt {
    /// Whether there are cards, which may be a deal that was not understood.
    pub has_cards: bool,
    pub has_scores: bool,
    /// Whether it speaks of winning after the scores, so that the program did not stop early.
    pub has_winner: bool,
}

/// The players, and everything that was printed about them.
pub(super) struct Table<'a> {
    pub players: Players,
    /// In seat order, as printed.
    pub names: Vec<&'a str>,
    pub seating: Option<Seating<'a>>,
    pub deals: Vec<Vec<Seat<'a>>>,
    /// The lines that show each hand, for each deal.
    pub hands: Vec<Vec<Hand<'a>>>,
    /// Whether there are such lines in a form that can't be read.
    pub has_unread_hands: bool,
    pub numbers: Vec<Numbers>,
    /// Every other line after the first deal.
    pub statements: Vec<Statement<'a>>,
    /// The number of the output's last line. It has no line end, so it may be cut short.
    pub last_line: usize,
}

#[derive(Clone, Copy)]
pub(super) struct Heading {
    pub line: usize,
    pub number: i64,
    /// Whether it is in the transcript's words.
    pub is_phrased: bool,
}

/// The transcript's list of the players.
pub(super) struct Seating<'a> {
    pub line: usize,
    pub quote: &'a str,
    /// Whether it has the names of the first deal, in their order.
    pub agrees: bool,
}

/// One player's cards in a deal.
pub(super) struct Seat<'a> {
    pub cards: &'a List<'a>,
    pub holder: Holder,
}

/// Whose name some cards have, compared with the same place in the first deal.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Holder {
    Same,
    Another,
    Unknown,
}

/// A line like `Hand 1: Ada 2c, Bob 3c. Bob wins`.
pub(super) struct Hand<'a> {
    pub line: usize,
    pub number: i64,
    pub quote: &'a str,
    /// The seats whose name it starts with, longest name first.
    pub leaders: Vec<usize>,
    /// The cards, and the seats that the winner's name fits. Names that look alike allow several
    /// readings, and a line that lacks a player has none.
    pub readings: Vec<(Vec<Play>, Vec<usize>)>,
}

/// What a label says that some numbers are.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    Round,
    Totals,
    /// "Total" can mean the total of one round.
    TotalOfEither,
    Unknown,
}

/// A number for each seat, each with its line.
pub(super) struct Column {
    pub values: Vec<(usize, i64)>,
    pub kind: Kind,
}

/// The numbers in one list, or in one group of lines with names.
pub(super) struct Numbers {
    /// The first line that has one of them.
    pub line: usize,
    pub columns: Vec<Column>,
    /// Whether their label speaks of scores.
    pub has_clue: bool,
    pub is_phrased: bool,
}

impl Numbers {
    /// The last line that has one of them.
    pub(super) fn last_line(&self) -> usize {
        let lines = self.columns.iter().flat_map(|column| &column.values).map(|it| it.0);
        lines.max().unwrap_or(self.line)
    }
}

/// A line that is neither a deck nor a deal.
pub(super) struct Statement<'a> {
    pub line: usize,
    pub has_cards: bool,
    pub names_a_player: bool,
    /// Whether it speaks of the end of the game.
    pub is_final: bool,
    /// Whether it could be naming the winner, in words that are not understood.
    pub may_name_winner: bool,
    pub claim: Option<Claim<'a>>,
    /// The seat that it gives one hand to.
    pub hand_winner: Option<usize>,
}

/// What a line says about who won the game.
pub(super) struct Claim<'a> {
    pub quote: &'a str,
    /// Its letters and digits alone, in lower case.
    pub letters: String,
    /// `None` is a name that nobody at the table has.
    pub seats: Vec<Option<usize>>,
    /// Whether every name in it must be a winner's. "Ada wins, and Bob is second" has others.
    pub is_plain: bool,
}
