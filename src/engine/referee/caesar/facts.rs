//! What was printed in one game. It is all that judging sees.

use crate::engine::referee::entries::Entries;

/// Sides are 0 for the player and 1 for Bob.
pub(super) enum Fact {
    Round(i64),
    /// This side is about to roll.
    Rolling(usize),
    Roll(usize, i64),
    Letters(usize, String),
    Lost(usize),
    /// The encrypted word in lower case, and the text that it was read from.
    Cipher {
        word: String,
        printed: String,
    },
}

/// A fact, and where it was printed.
pub(super) struct Printed<'a> {
    pub fact: Fact,
    pub line: usize,
    /// That line, to quote in a fault.
    pub quote: &'a str,
    /// Whether it is in the transcript's words, so that it can't have been misread.
    pub is_phrased: bool,
    /// Whether it is on a last line that has no line end, and so may be cut short.
    pub is_cut: bool,
}

/// The word of a game.
pub(super) struct Word {
    pub line: usize,
    /// In lower case. It may not be five letters.
    pub letters: String,
    /// How it was printed, if that was with capitals.
    pub in_capitals: Option<String>,
}

pub(super) struct Game<'a> {
    pub entries: Entries,
    /// Whether the program asked for a seed, even if the output does not show the answer.
    pub asks_for_seed: bool,
    /// The player's name and the opponent's.
    pub names: [&'a str; 2],
    pub word: Word,
    /// In the order printed.
    pub facts: Vec<Printed<'a>>,
    /// The first line after the last fact that has any text.
    pub goes_on_at: Option<usize>,
    /// The templates of the kinds of line that are certainly not in the output, in any wording.
    pub absent: Vec<&'static str>,
}

impl Game<'_> {
    /// The line and the sum of each roll.
    pub(super) fn rolls(&self) -> Vec<(usize, i64)> {
        let roll = |it: &Printed| {
            if let Fact::Roll(_, sum) = it.fact { Some((it.line, sum)) } else { None }
        };
        self.facts.iter().filter_map(roll).collect()
    }
}
