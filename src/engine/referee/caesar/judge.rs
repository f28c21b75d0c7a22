//! Checks one game against the rules, one phrase at a time.

use super::checker::{GameChecker, Progress};
use super::marks::{Mark, PhraseKind};
use super::turns::Names;
use super::{letters, wording};
use crate::engine::caesar::{Sides, settle};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};

/// Checks the phrases in `play` for a game with this `word`. Returns the ruling, and the rules that
/// were exercised and obeyed.
pub(super) fn judge(word: &str, names: &Names, dice: Sides, play: &[Mark]) -> (Ruling, Rules) {
    let mut checker =
        GameChecker { word, names, dice, so_far: Progress::default(), tested: Rules::default() };
    checker.tested.add(Rule::FiveLetters);
    let ruling = match play.iter().try_for_each(|mark| checker.follow(mark)) {
        Err(fault) => Ruling::Wrong(fault),
        Ok(()) if !checker.so_far.ciphered => Ruling::StopsEarly(checker.next_line()),
        Ok(()) if !checker.so_far.loser_named => wording::too_little(vec![wording::LOSER]),
        Ok(()) => Ruling::Right,
    };
    (ruling, checker.tested)
}

impl GameChecker<'_> {
    fn follow(&mut self, mark: &Mark) -> Result<(), Fault> {
        let started = self.so_far.rounds > 0;
        match mark.kind {
            PhraseKind::Round => self.round(mark),
            PhraseKind::Rolling => self.rolling(mark),
            PhraseKind::Roll => self.roll(mark),
            PhraseKind::Letters => self.letters(mark),
            PhraseKind::Lost if started => self.lost(mark),
            PhraseKind::Cipher if started => self.cipher(mark),
            PhraseKind::Word | PhraseKind::Lost | PhraseKind::Cipher => Ok(()),
        }
    }

    fn round(&mut self, mark: &Mark) -> Result<(), Fault> {
        self.may_go_on(mark)?;
        if self.so_far.unanswered.is_some() {
            return Err(self.out_of_place(mark, Rule::RoundOrder));
        }
        let due = self.so_far.rounds + 1;
        if mark.number != due {
            let [due, found] = [due, mark.number].map(|number| format!("Round {number}"));
            return Err(Fault::new(mark.line, Rule::RoundsCounted, &due, &found));
        }
        self.tested.add(Rule::RoundsCounted);
        Ok(())
    }

    fn rolling(&mut self, mark: &Mark) -> Result<(), Fault> {
        let due = self.roller().max(self.so_far.announced.into());
        let Some(side) = self.names.side(mark, due) else {
            return Ok(());
        };
        self.may_go_on(mark)?;
        if side != due {
            let expected = format!("{} is rolling the dice now!", self.names.0[due]);
            return Err(Fault::new(mark.line, Rule::RoundOrder, &expected, mark.text));
        }
        self.so_far.announced = true;
        Ok(())
    }

    fn roll(&mut self, mark: &Mark) -> Result<(), Fault> {
        let Some(side) = self.names.side(mark, self.roller()) else {
            return Ok(());
        };
        self.may_go_on(mark)?;
        if side != self.roller() {
            return Err(self.out_of_place(mark, Rule::RoundOrder));
        }
        let top = self.dice.top_sum();
        let sum = match u8::try_from(mark.number) {
            Ok(sum) if (2..=top).contains(&sum) => sum,
            // The output may have been cut in the middle of a 10.
            Ok(1) if mark.is_cut && top == 10 => return Ok(()),
            _ => {
                let (expected, found) = (format!("2 to {top}"), mark.number.to_string());
                return Err(Fault::new(mark.line, Rule::SumWithinDice, &expected, &found));
            }
        };
        self.tested.add(Rule::SumWithinDice);
        let so_far = &mut self.so_far;
        so_far.totals[side] += u32::from(sum);
        match so_far.unanswered.take() {
            None => so_far.unanswered = Some(sum),
            Some(first) => {
                (so_far.sums, so_far.before) = ([first, sum], so_far.held);
                so_far.held = settle(so_far.held, so_far.sums, self.dice);
                (so_far.unshown, so_far.announced) = ([true; 2], false);
                so_far.rounds += 1;
            }
        }
        Ok(())
    }

    fn letters(&mut self, mark: &Mark) -> Result<(), Fault> {
        let Some(side) = self.names.side(mark, self.unshown().unwrap_or(0)) else {
            return Ok(());
        };
        let (expected, found) =
            (self.held(side), letters::held(self.names.after(mark), mark.below, self.word));
        if !self.so_far.unshown[side] {
            // A program may repeat the letters. If both sides have the same name, the line may
            // belong to either.
            let mut sides = (0..2).filter(|&side| self.names.side(mark, side) == Some(side));
            if sides.any(|side| self.held(side) == found) {
                return Ok(());
            }
            let fault = self.out_of_place(mark, Rule::RoundOrder);
            return Err(fault.with_facts("Letters change once a round, after both rolls"));
        }
        if found != expected {
            if mark.is_cut && expected.starts_with(&found) {
                return Ok(());
            }
            let fault = Fault::new(mark.line, self.rule_for(side), expected, &found);
            return Err(fault.with_facts(&self.round_in_words(side)));
        }
        self.so_far.unshown[side] = false;
        if self.unshown().is_none() {
            self.credit_round();
        }
        Ok(())
    }
}
