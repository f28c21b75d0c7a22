//! Following one game, phrase by phrase.

use super::marks::{Kind, Mark};
use super::turns::Names;
use super::{letters, wording};
use crate::engine::caesar::{ALPHABET, Sides, WORD_LENGTH, cipher, settle};
use crate::engine::referee::phrase::bare;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};

const LOSES: [Rule; 2] = [Rule::PlayerLoses, Rule::BobLoses];

/// The ruling on the `play` of a game with this five-letter `word`, and the rules that it kept.
pub(super) fn judge(word: &str, names: &Names, dice: Sides, play: &[Mark]) -> (Ruling, Rules) {
    let mut table = Table {
        word,
        names,
        dice,
        so_far: Progress::default(),
        tested: Rules::default(),
    };
    table.tested.add(Rule::FiveLetters);
    let ruling = match play.iter().try_for_each(|mark| table.follow(mark)) {
        Err(fault) => Ruling::Wrong(fault),
        Ok(()) if !table.so_far.ciphered => Ruling::StopsEarly(table.next_line()),
        Ok(()) if !table.so_far.loser_named => wording::too_little(vec![wording::LOSER]),
        Ok(()) => Ruling::Right,
    };
    (ruling, table.tested)
}

#[derive(Default)]
struct Progress {
    rounds: i64,
    /// The player's roll, while Bob has yet to answer it.
    unanswered: Option<u8>,
    /// Whether the player has been said to be rolling in this round.
    announced: bool,
    /// The sums of the last whole round, and the letters held before and after it.
    sums: [u8; 2],
    before: [usize; 2],
    held: [usize; 2],
    /// Whose letters have yet to be shown since that round.
    unshown: [bool; 2],
    totals: [u32; 2],
    loser_named: bool,
    ciphered: bool,
}

struct Table<'a> {
    word: &'a str,
    names: &'a Names<'a>,
    dice: Sides,
    so_far: Progress,
    tested: Rules,
}

impl Table<'_> {
    fn follow(&mut self, mark: &Mark) -> Result<(), Fault> {
        let started = self.so_far.rounds > 0;
        match mark.kind {
            Kind::Round => self.round(mark),
            Kind::Rolling => self.rolling(mark),
            Kind::Roll => self.roll(mark),
            Kind::Letters => self.letters(mark),
            Kind::Lost if started => self.lost(mark),
            Kind::Cipher if started => self.cipher(mark),
            Kind::Word | Kind::Lost | Kind::Cipher => Ok(()),
        }
    }

    fn roller(&self) -> usize {
        self.so_far.unanswered.is_some().into()
    }

    fn unshown(&self) -> Option<usize> {
        self.so_far.unshown.iter().position(|&unshown| unshown)
    }

    fn loser(&self) -> Option<usize> {
        self.so_far
            .held
            .iter()
            .position(|&held| held == WORD_LENGTH)
    }

    fn held(&self, side: usize) -> &str {
        self.word.get(..self.so_far.held[side]).unwrap_or(self.word)
    }

    /// The line that the game is waiting for.
    fn next_line(&self) -> String {
        let names = self.names.0;
        match (self.unshown(), self.loser()) {
            (Some(side), _) => format!("{}'s word is: {}", names[side], self.held(side))
                .trim_end()
                .into(),
            (None, Some(_)) if self.so_far.loser_named => wording::CIPHER.into(),
            (None, Some(side)) => format!("{} has lost the game!", names[side]),
            (None, None) => format!("{} rolled a SUM", names[self.roller()]),
        }
    }

    fn out_of_place(&self, mark: &Mark, rule: Rule) -> Fault {
        Fault::new(mark.line, rule, &self.next_line(), mark.text)
    }

    /// Checks that the last round has been shown, and did not end the game.
    fn may_go_on(&self, mark: &Mark) -> Result<(), Fault> {
        match (self.unshown(), self.loser()) {
            (Some(_), _) => Err(self.out_of_place(mark, Rule::RoundOrder)),
            (None, Some(side)) => Err(self.out_of_place(mark, LOSES[side])),
            (None, None) => Ok(()),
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
            return Err(Fault::new(
                mark.line,
                Rule::RoundOrder,
                &expected,
                mark.text,
            ));
        }
        self.so_far.announced = true;
        Ok(())
    }

    fn roll(&mut self, mark: &Mark) -> Result<(), Fault> {
        let Some(side) = self.names.side(mark, self.roller()) else {
            return Ok(());
        };
        // "Ada rolled a 6, and gives a letter back" comments on a roll already made.
        let latest = self
            .so_far
            .unanswered
            .filter(|_| side == 0)
            .unwrap_or(self.so_far.sums[side]);
        let is_due = side == self.roller() && self.may_go_on(mark).is_ok();
        if !is_due && mark.number == latest.into() && !bare(self.names.after(mark)).is_empty() {
            return Ok(());
        }
        self.may_go_on(mark)?;
        if !is_due {
            return Err(self.out_of_place(mark, Rule::RoundOrder));
        }
        let top = self.dice.top_sum();
        let sum = match u8::try_from(mark.number) {
            Ok(sum) if (2..=top).contains(&sum) => sum,
            // The output may have been cut in the middle of a 10.
            Ok(1) if mark.is_cut && top == 10 => return Ok(()),
            _ => {
                let (expected, found) = (format!("2 to {top}"), mark.number.to_string());
                return Err(Fault::new(
                    mark.line,
                    Rule::SumWithinDice,
                    &expected,
                    &found,
                ));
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
        let (expected, found) = (
            self.held(side),
            letters::held(self.names.after(mark), self.word),
        );
        if !self.so_far.unshown[side] {
            // Letters may be shown again. With one name on both sides, they may be either's.
            let mut sides = (0..2).filter(|&side| self.names.side(mark, side) == Some(side));
            if sides.any(|side| self.held(side) == found) {
                return Ok(());
            }
            let fault = self.out_of_place(mark, Rule::RoundOrder);
            return Err(fault.given("Letters change once a round, after both rolls"));
        }
        if found != expected {
            if mark.is_cut && expected.starts_with(&found) {
                return Ok(());
            }
            let fault = Fault::new(mark.line, self.rule_for(side), expected, &found);
            return Err(fault.given(&self.round_in_words(side)));
        }
        self.so_far.unshown[side] = false;
        if self.unshown().is_none() {
            self.credit_round();
        }
        Ok(())
    }

    /// The most particular rule that settled the letters of `side` in the last round.
    fn rule_for(&self, side: usize) -> Rule {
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

    fn credit_round(&mut self) {
        let rules = [0, 1].map(|side| self.rule_for(side));
        for rule in rules {
            // That both give one back shows only when both have one.
            self.tested
                .add_if(rule != Rule::BothTop || rules[0] == rules[1], rule);
            self.tested.add_if(
                matches!(rule, Rule::BothTop | Rule::ShedFromFour),
                Rule::TopSheds,
            );
        }
        self.tested.add(Rule::RoundOrder);
    }

    fn round_in_words(&self, side: usize) -> String {
        let Progress { sums, before, .. } = self.so_far;
        let (name, own, other) = (self.names.0[side], sums[side], sums[1 - side]);
        format!(
            "{name} had {} of the letters, and rolled {own} against {other}",
            before[side]
        )
    }

    /// The loser, if `mark` may end the game.
    fn ending(&self, mark: &Mark, named: usize) -> Result<usize, Fault> {
        self.loser().ok_or_else(|| {
            let (name, held) = (self.names.0[named], self.so_far.held[named]);
            self.out_of_place(mark, LOSES[named])
                .given(&format!("{name} has {held} of the letters"))
        })
    }

    fn lost(&mut self, mark: &Mark) -> Result<(), Fault> {
        let named = self.names.side(mark, self.loser().unwrap_or(0));
        if named.is_none() && self.so_far.loser_named {
            return Ok(());
        }
        let loser = self.ending(mark, named.unwrap_or(0))?;
        if named != Some(loser) {
            return Err(Fault::new(
                mark.line,
                LOSES[loser],
                self.names.0[loser],
                mark.subject,
            ));
        }
        self.so_far.loser_named = true;
        self.tested.add(LOSES[loser]);
        Ok(())
    }

    fn cipher(&mut self, mark: &Mark) -> Result<(), Fault> {
        let loser = self.ending(mark, (self.so_far.held[1] > self.so_far.held[0]).into())?;
        if self.unshown().is_some() {
            return Err(self.out_of_place(mark, Rule::RoundOrder));
        }
        let total = self.so_far.totals[loser];
        let (expected, found) = (
            cipher(self.word, total),
            letters::whole_word(self.names.after(mark)),
        );
        let wraps = |(plain, shifted): (u8, u8)| shifted < plain;
        let pairs = || self.word.bytes().zip(expected.bytes());
        let any_wraps = pairs().any(wraps);
        if found != expected {
            if mark.is_cut && found.is_empty() {
                return Ok(());
            }
            let printed = mark.after.trim_start_matches([':', ' ']);
            let kept = |(place, pair): (usize, (u8, u8))| {
                wraps(pair) || printed.chars().nth(place) == Some(pair.1.into())
            };
            let is_wrapping = any_wraps && !pairs().all(wraps) && pairs().enumerate().all(kept);
            let rule = if is_wrapping {
                Rule::CipherWraps
            } else {
                Rule::Cipher
            };
            let (name, shift) = (self.names.0[loser], total % ALPHABET);
            let working = format!("{name}'s sums total {total}, and {total} mod 26 = {shift}");
            return Err(Fault::new(mark.line, rule, &expected, printed).given(&working));
        }
        self.so_far.ciphered = true;
        self.tested.add_if(expected != self.word, Rule::Cipher);
        self.tested.add_if(any_wraps, Rule::CipherWraps);
        Ok(())
    }
}
