//! The last two lines of a game: the loser and the cipher.

use super::checker::{GameChecker, LOSES};
use super::letters;
use super::marks::Mark;
use crate::engine::caesar::{ALPHABET, cipher};
use crate::engine::referee::rule::Rule;
use crate::engine::referee::ruling::Fault;

impl GameChecker<'_> {
    /// Returns the loser, or an error if `mark` ends the game before anyone has lost.
    fn ending(&self, mark: &Mark, named: usize) -> Result<usize, Fault> {
        self.loser().ok_or_else(|| {
            let (name, held) = (self.names.0[named], self.so_far.held[named]);
            self.out_of_place(mark, LOSES[named])
                .with_facts(&format!("{name} has {held} of the letters"))
        })
    }

    pub(super) fn lost(&mut self, mark: &Mark) -> Result<(), Fault> {
        let named = self.names.side(mark, self.loser().unwrap_or(0));
        if named.is_none() && self.so_far.loser_named {
            return Ok(());
        }
        let loser = self.ending(mark, named.unwrap_or(0))?;
        if named != Some(loser) {
            return Err(Fault::new(mark.line, LOSES[loser], self.names.0[loser], mark.subject));
        }
        self.so_far.loser_named = true;
        self.tested.add(LOSES[loser]);
        Ok(())
    }

    pub(super) fn cipher(&mut self, mark: &Mark) -> Result<(), Fault> {
        let loser = self.ending(mark, (self.so_far.held[1] > self.so_far.held[0]).into())?;
        if self.unshown().is_some() {
            return Err(self.out_of_place(mark, Rule::RoundOrder));
        }
        let total = self.so_far.totals[loser];
        let (expected, found) =
            (cipher(self.word, total), letters::whole_word(self.names.after(mark)));
        let wraps = |(plain, shifted): (u8, u8)| shifted < plain;
        let pairs = || self.word.bytes().zip(expected.bytes());
        let any_wraps = pairs().any(wraps);
        if found != expected {
            if mark.is_cut && found.is_empty() {
                return Ok(());
            }
            let printed = mark.after.trim_start_matches([':', ' ']);
            // A cipher that fails to wrap after z prints non-letters exactly where it should wrap.
            let mut signs = printed.chars();
            let is_unwrapped = |pair: (u8, u8)| match signs.next() {
                Some(sign) if wraps(pair) => !sign.is_ascii_alphabetic(),
                sign => sign == Some(pair.1.into()),
            };
            let rule = if any_wraps && pairs().all(is_unwrapped) {
                Rule::CipherWraps
            } else {
                Rule::Cipher
            };
            let (name, shift) = (self.names.0[loser], total % ALPHABET);
            let working = format!("{name}'s sums total {total}, and {total} mod 26 = {shift}");
            return Err(Fault::new(mark.line, rule, &expected, printed).with_facts(&working));
        }
        self.so_far.ciphered = true;
        self.tested.add_if(expected != self.word, Rule::Cipher);
        self.tested.add_if(any_wraps, Rule::CipherWraps);
        Ok(())
    }
}
