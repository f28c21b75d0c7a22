//! Checks the facts of one game against the rules, in order.

use super::marks::{Fact, Mark};
use super::names::{Clause, Names};
use super::templates::{self, unread};
use super::word::whole_word;
use crate::engine::caesar::{ALPHABET, Sides, WORD_LENGTH, cipher, settle};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};

/// The rule by which each side loses.
const LOSES: [Rule; 2] = [Rule::PlayerLoses, Rule::BobLoses];

/// A game as it was read.
pub(super) struct Game<'a> {
    pub lines: &'a [&'a str],
    pub clauses: &'a [Clause<'a>],
    pub names: &'a Names<'a>,
    /// The index of the clause at which the next game starts.
    pub end: usize,
    pub word: String,
    pub marks: Vec<Mark>,
}

#[derive(Default)]
struct Progress {
    rounds: i64,
    /// The last heading's number, and how many rounds had been played before it.
    heading: Option<(i64, i64)>,
    /// The player's roll in this round, until Bob has rolled.
    unanswered: Option<u8>,
    /// Whether the player's "is rolling the dice" line has appeared in this round.
    announced: bool,
    /// The sums of the last whole round, and the letters held before and after it.
    sums: [u8; 2],
    before: [usize; 2],
    held: [usize; 2],
    /// For each side, whether its letters have still to be shown after that round.
    unshown: [bool; 2],
    totals: [u32; 2],
    loser_named: bool,
    ciphered: bool,
}

struct Judge<'a> {
    game: &'a Game<'a>,
    dice: Sides,
    /// Whether each side's letters are in the transcript's words, and so are due in every round.
    /// Other programs may show them only when they change.
    is_due: [bool; 2],
    so_far: Progress,
    tested: Rules,
}

/// Returns the ruling on `game` with these `dice`, and the rules that were exercised and obeyed.
pub(super) fn judge(game: &Game, dice: Sides) -> (Ruling, Rules) {
    let shown = |side| {
        game.marks.iter().find(|mark| matches!(mark.fact, Fact::Letters(of, _) if of == side))
    };
    let is_due = [0, 1].map(|side| shown(side).is_some_and(|mark| mark.is_phrased));
    let mut judge =
        Judge { game, dice, is_due, so_far: Progress::default(), tested: Rules::default() };
    judge.tested.add(Rule::FiveLetters);
    let ruling =
        game.marks.iter().try_for_each(|mark| judge.follow(mark)).err().unwrap_or_else(|| {
            let so_far = &judge.so_far;
            let is_shown = |side: usize| {
                shown(side).is_some() || so_far.held[side] == 0 && shown(1 - side).is_some()
            };
            let needs = [
                (templates::LETTERS, is_shown(0) && is_shown(1)),
                (templates::LOSER, so_far.loser_named),
                (templates::CIPHER, so_far.ciphered),
            ];
            let needs: Vec<_> =
                needs.into_iter().filter(|need| !need.1).map(|need| need.0).collect();
            match needs.first() {
                None => Ruling::Right,
                Some(&templates::LETTERS) if so_far.rounds > 1 => templates::too_little(needs),
                _ if so_far.ciphered => templates::too_little(needs),
                _ => {
                    // If the game is over and the output goes on, its ending was only not understood.
                    let after = game.marks.last().map_or(0, |last| judge.line(last));
                    let next = game.clauses[game.marks.last().map_or(0, |last| last.at)..game.end]
                        .iter()
                        .find(|it| it.line > after && it.text.len() > 2);
                    match next.filter(|_| judge.loser().is_some() && judge.unshown().is_none()) {
                        Some(next) => unread(next.line, needs[0]),
                        None => Ruling::StopsEarly(judge.next_line()),
                    }
                }
            }
        });
    (ruling, judge.tested)
}

impl Judge<'_> {
    fn name(&self, side: usize) -> &str {
        self.game.names.shown[side]
    }

    fn line(&self, mark: &Mark) -> usize {
        self.game.clauses[mark.at].line
    }

    /// Whether `mark` is on a last line that has no line end, and so may be cut short.
    fn is_cut(&self, mark: &Mark) -> bool {
        self.line(mark) == self.game.lines.len()
    }

    fn roller(&self) -> usize {
        self.so_far.unanswered.is_some().into()
    }

    fn unshown(&self) -> Option<usize> {
        (0..2).find(|&side| self.so_far.unshown[side] && self.is_due[side])
    }

    fn loser(&self) -> Option<usize> {
        self.so_far.held.iter().position(|&held| held == WORD_LENGTH)
    }

    fn held(&self, side: usize) -> &str {
        &self.game.word[..self.so_far.held[side]]
    }

    /// The line that the game is waiting for.
    fn next_line(&self) -> String {
        match (self.unshown(), self.loser()) {
            (Some(side), _) => {
                format!("{}'s word is: {}", self.name(side), self.held(side)).trim_end().into()
            }
            (None, Some(_)) if self.so_far.loser_named => templates::CIPHER.into(),
            (None, Some(side)) => format!("{} has lost the game!", self.name(side)),
            (None, None) => format!("{} rolled a SUM", self.name(self.roller())),
        }
    }

    fn out_of_place(&self, mark: &Mark, rule: Rule) -> Fault {
        Fault::new(self.line(mark), rule, &self.next_line(), self.game.lines[self.line(mark) - 1])
    }

    /// In other words than the transcript's, a line out of order may only have been misread.
    fn out_of_order(&self, mark: &Mark, needed: &'static str) -> Ruling {
        match mark.is_phrased {
            true => self.out_of_place(mark, Rule::RoundOrder).into(),
            false => unread(self.line(mark), needed),
        }
    }

    /// Checks that the last round has been shown, and did not end the game.
    fn may_go_on(&self, mark: &Mark) -> Result<(), Ruling> {
        match (self.unshown(), self.loser()) {
            (Some(_), _) => Err(self.out_of_order(mark, templates::LETTERS)),
            (None, Some(side)) => Err(self.out_of_place(mark, LOSES[side]).into()),
            (None, None) => Ok(()),
        }
    }

    fn follow(&mut self, mark: &Mark) -> Result<(), Ruling> {
        match mark.fact {
            Fact::Round(_) | Fact::Rolling(_) if self.so_far.ciphered => {
                Err(Ruling::StopsEarly(templates::ROLL.into()))
            }
            Fact::Round(number) => self.round(mark, number),
            Fact::Rolling(side) => self.rolling(mark, side),
            Fact::Roll(side, sum) => self.roll(mark, side, sum),
            Fact::Letters(..) if self.so_far.ciphered && !mark.is_phrased => Ok(()),
            Fact::Letters(side, ref letters) => self.letters(mark, side, letters),
            Fact::Lost(side) => self.lost(mark, side),
            Fact::Cipher(ref printed) => self.cipher(mark, printed),
        }
    }

    fn round(&mut self, mark: &Mark, number: i64) -> Result<(), Ruling> {
        if mark.is_phrased {
            self.may_go_on(mark)?;
            if self.so_far.unanswered.is_some() {
                return Err(self.out_of_order(mark, templates::ROLL));
            }
        }
        let rounds = self.so_far.rounds;
        let due =
            self.so_far.heading.map_or(number.clamp(0, 1), |(last, before)| last + rounds - before);
        if number != due {
            // The heading may be right, and a roll before it misread.
            if self.so_far.heading.is_some_and(|(last, _)| number == last + 1) {
                return Err(unread(self.line(mark), templates::ROLL));
            }
            let [due, found] = [due, number].map(|number| format!("Round {number}"));
            return Err(Fault::new(self.line(mark), Rule::RoundsCounted, &due, &found).into());
        }
        self.so_far.heading = Some((number, rounds));
        self.tested.add(Rule::RoundsCounted);
        Ok(())
    }

    fn rolling(&mut self, mark: &Mark, side: usize) -> Result<(), Ruling> {
        self.may_go_on(mark)?;
        let due = self.roller().max(self.so_far.announced.into());
        if side != due {
            let expected = format!("{} is rolling the dice now!", self.name(due));
            let found = self.game.lines[self.line(mark) - 1];
            return Err(Fault::new(self.line(mark), Rule::RoundOrder, &expected, found).into());
        }
        self.so_far.announced = true;
        Ok(())
    }

    fn roll(&mut self, mark: &Mark, side: usize, number: i64) -> Result<(), Ruling> {
        if side != self.roller() {
            return Err(self.out_of_order(mark, templates::ROLL));
        }
        self.may_go_on(mark)?;
        let top = self.dice.top_sum();
        let sum = match u8::try_from(number) {
            Ok(sum) if (2..=top).contains(&sum) => sum,
            // The output may have been cut in the middle of a 10.
            Ok(1) if self.is_cut(mark) && top == 10 => return Ok(()),
            _ => {
                let (expected, found) = (format!("2 to {top}"), number.to_string());
                return Err(
                    Fault::new(self.line(mark), Rule::SumWithinDice, &expected, &found).into()
                );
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

    fn letters(&mut self, mark: &Mark, side: usize, found: &str) -> Result<(), Ruling> {
        let expected = self.held(side);
        if found != expected {
            if self.is_cut(mark) && expected.starts_with(found) {
                return Ok(());
            } else if !self.so_far.unshown[side] {
                return Err(self.out_of_order(mark, templates::LETTERS));
            }
            let Progress { sums, before, .. } = self.so_far;
            let (name, had, own, other) =
                (self.name(side), before[side], sums[side], sums[1 - side]);
            let facts =
                format!("{name} had {had} of the letters, and rolled {own} against {other}");
            return Err(Fault::new(self.line(mark), self.rule_for(side), expected, found)
                .with_facts(&facts)
                .into());
        }
        if std::mem::take(&mut self.so_far.unshown[side]) && self.so_far.unshown == [false; 2] {
            self.credit_round();
        }
        Ok(())
    }

    /// Returns the most specific rule that determined the letters of `side` in the last round.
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
            // The rule that both sides give back a letter is only exercised if both had one.
            self.tested.add_if(rule != Rule::BothTop || rules[0] == rules[1], rule);
            self.tested.add_if(matches!(rule, Rule::BothTop | Rule::ShedFromFour), Rule::TopSheds);
        }
        self.tested.add(Rule::RoundOrder);
    }

    /// Returns the loser, or an error if `mark` ends the game before anyone has lost.
    fn ending(&self, mark: &Mark, named: usize) -> Result<usize, Fault> {
        let facts =
            || format!("{} has {} of the letters", self.name(named), self.so_far.held[named]);
        self.loser().ok_or_else(|| self.out_of_place(mark, LOSES[named]).with_facts(&facts()))
    }

    fn lost(&mut self, mark: &Mark, named: usize) -> Result<(), Ruling> {
        let loser = self.ending(mark, named)?;
        if named != loser && !self.game.names.is_shared() {
            return Err(Fault::new(
                self.line(mark),
                LOSES[loser],
                self.name(loser),
                self.name(named),
            )
            .into());
        }
        self.so_far.loser_named = true;
        self.tested.add(LOSES[loser]);
        Ok(())
    }

    fn cipher(&mut self, mark: &Mark, printed: &str) -> Result<(), Ruling> {
        let loser = self.ending(mark, (self.so_far.held[1] > self.so_far.held[0]).into())?;
        if self.unshown().is_some() && mark.is_phrased {
            return Err(self.out_of_order(mark, templates::LETTERS));
        }
        let (word, total) = (&self.game.word, self.so_far.totals[loser]);
        let (expected, found) = (cipher(word, total), whole_word(printed));
        let wraps = |(plain, shifted): (u8, u8)| shifted < plain;
        let pairs = || word.bytes().zip(expected.bytes());
        let any_wraps = pairs().any(wraps);
        if found != expected {
            if self.is_cut(mark) && found.is_empty() {
                return Ok(());
            }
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
            let working = format!(
                "{}'s sums total {total}, and {total} mod 26 = {}",
                self.name(loser),
                total % ALPHABET
            );
            return Err(Fault::new(self.line(mark), rule, &expected, printed)
                .with_facts(&working)
                .into());
        }
        self.so_far.ciphered = true;
        self.tested.add_if(expected != *word, Rule::Cipher);
        self.tested.add_if(any_wraps, Rule::CipherWraps);
        Ok(())
    }
}
