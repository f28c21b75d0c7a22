//! The state of a game being checked: its progress, the next line expected, and the rules
//! exercised.

use super::marks::Mark;
use super::turns::Names;
use super::wording;
use crate::engine::caesar::{Sides, WORD_LENGTH};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

/// The rule by which each side loses.
pub(super) const LOSES: [Rule; 2] = [Rule::PlayerLoses, Rule::BobLoses];

#[derive(Default)]
pub(super) struct Progress {
    pub rounds: i64,
    /// The player's roll in this round, until Bob has rolled.
    pub unanswered: Option<u8>,
    /// Whether the player's "is rolling the dice" line has appeared in this round.
    pub announced: bool,
    /// The sums of the last whole round, and the letters held before and after it.
    pub sums: [u8; 2],
    pub before: [usize; 2],
    pub held: [usize; 2],
    /// For each side, whether its letters still have to be printed after that round.
    pub unshown: [bool; 2],
    pub totals: [u32; 2],
    pub loser_named: bool,
    pub ciphered: bool,
}

pub(super) struct GameChecker<'a> {
    pub word: &'a str,
    pub names: &'a Names<'a>,
    pub dice: Sides,
    pub so_far: Progress,
    pub tested: Rules,
}

impl GameChecker<'_> {
    pub(super) fn roller(&self) -> usize {
        self.so_far.unanswered.is_some().into()
    }

    pub(super) fn unshown(&self) -> Option<usize> {
        self.so_far.unshown.iter().position(|&unshown| unshown)
    }

    pub(super) fn loser(&self) -> Option<usize> {
        self.so_far.held.iter().position(|&held| held == WORD_LENGTH)
    }

    pub(super) fn held(&self, side: usize) -> &str {
        self.word.get(..self.so_far.held[side]).unwrap_or(self.word)
    }

    /// The line that the game is waiting for.
    pub(super) fn next_line(&self) -> String {
        let names = self.names.0;
        match (self.unshown(), self.loser()) {
            (Some(side), _) => {
                format!("{}'s word is: {}", names[side], self.held(side)).trim_end().into()
            }
            (None, Some(_)) if self.so_far.loser_named => wording::CIPHER.into(),
            (None, Some(side)) => format!("{} has lost the game!", names[side]),
            (None, None) => format!("{} rolled a SUM", names[self.roller()]),
        }
    }

    pub(super) fn out_of_place(&self, mark: &Mark, rule: Rule) -> Fault {
        Fault::new(mark.line, rule, &self.next_line(), mark.text)
    }

    /// Checks that the last round has been shown, and did not end the game.
    pub(super) fn may_go_on(&self, mark: &Mark) -> Result<(), Fault> {
        match (self.unshown(), self.loser()) {
            (Some(_), _) => Err(self.out_of_place(mark, Rule::RoundOrder)),
            (None, Some(side)) => Err(self.out_of_place(mark, LOSES[side])),
            (None, None) => Ok(()),
        }
    }

    /// Returns the most specific rule that determined the letters of `side` in the last round.
    pub(super) fn rule_for(&self, side: usize) -> Rule {
        let Progress { sums, before, .. } = self.so_far;
        let (is_top, is_tie) = (sums[side] == self.dice.top_sum(), sums[0] == sums[1]);
        match before[side] {
            0 if is_top => Rule::TopWithNoLetter,
            _ if is_top && is_tie => Rule::BothTop,
            4 if is_top => Rule::ShedFromFour,
            _ if is_top => Rule::TopSheds,
            _ if is_tie => Rule::Tie,
            _ => Rule::LowerTakes,
        }
    }

    pub(super) fn credit_round(&mut self) {
        let rules = [0, 1].map(|side| self.rule_for(side));
        for rule in rules {
            // The rule that both sides give back a letter is only exercised if both had one.
            self.tested.add_if(rule != Rule::BothTop || rules[0] == rules[1], rule);
            self.tested.add_if(matches!(rule, Rule::BothTop | Rule::ShedFromFour), Rule::TopSheds);
        }
        self.tested.add(Rule::RoundOrder);
    }

    pub(super) fn round_in_words(&self, side: usize) -> String {
        let Progress { sums, before, .. } = self.so_far;
        let (name, own, other) = (self.names.0[side], sums[side], sums[1 - side]);
        format!("{name} had {} of the letters, and rolled {own} against {other}", before[side])
    }
}
