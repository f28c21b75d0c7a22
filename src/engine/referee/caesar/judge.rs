//! Checks the facts of one game against the rules, in order.

use super::facts::{Fact, Game, Printed};
use super::templates::{self, unread};
use crate::engine::caesar::{ALPHABET, Sides, WORD_LENGTH, cipher, settle};
use crate::engine::referee::lines::NAME_MARK;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};

/// The rule by which each side loses.
const LOSES: [Rule; 2] = [Rule::PlayerLoses, Rule::BobLoses];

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
    let is_due = [0, 1].map(|side| first_letters(game, side).is_some_and(|it| it.is_phrased));
    let mut judge =
        Judge { game, dice, is_due, so_far: Progress::default(), tested: Rules::default() };
    judge.tested.add(Rule::FiveLetters);
    let ruling = game.facts.iter().try_for_each(|mark| judge.follow(mark)).err();
    (ruling.unwrap_or_else(|| judge.at_end()), judge.tested)
}

fn first_letters<'a>(game: &'a Game, side: usize) -> Option<&'a Printed<'a>> {
    game.facts.iter().find(|it| matches!(it.fact, Fact::Letters(of, _) if of == side))
}

impl Judge<'_> {
    /// The ruling once every fact has kept the rules.
    fn at_end(&self) -> Ruling {
        let (game, so_far) = (self.game, &self.so_far);
        let has_letters = |side: usize| first_letters(game, side).is_some();
        let is_shown =
            |side: usize| has_letters(side) || so_far.held[side] == 0 && has_letters(1 - side);
        let kinds = [
            (templates::LETTERS, is_shown(0) && is_shown(1)),
            (templates::LOSER, so_far.loser_named),
            (templates::CIPHER, so_far.ciphered),
        ];
        let needs: Vec<_> = kinds.into_iter().filter(|kind| !kind.1).map(|kind| kind.0).collect();
        let Some(&first) = needs.first() else { return Ruling::Right };
        let is_over = self.loser().is_some() && self.unshown().is_none();
        let has_ending = so_far.ciphered || first == templates::LETTERS && so_far.loser_named;
        match game.goes_on_at.filter(|_| is_over) {
            goes_on if (has_ending || goes_on.is_some()) && game.absent.contains(&first) => {
                Ruling::never_prints(first)
            }
            _ if so_far.ciphered || first == templates::LETTERS && so_far.rounds > 1 => {
                templates::too_little(needs)
            }
            Some(line) => unread(line, first),
            None => Ruling::StopsEarly(self.next_line()),
        }
    }

    fn name(&self, side: usize) -> &str {
        self.game.names[side].trim_start_matches(NAME_MARK)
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
        &self.game.word.letters[..self.so_far.held[side]]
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

    fn out_of_place(&self, mark: &Printed, rule: Rule) -> Fault {
        Fault::new(mark.line, rule, &self.next_line(), mark.quote)
    }

    /// In other words than the transcript's, a line out of order may only have been misread.
    fn out_of_order(&self, mark: &Printed, needed: &'static str) -> Ruling {
        match mark.is_phrased {
            true => self.out_of_place(mark, Rule::RoundOrder).into(),
            false => unread(mark.line, needed),
        }
    }

    /// Checks that the last round has been shown, and did not end the game.
    fn may_go_on(&self, mark: &Printed) -> Result<(), Ruling> {
        match (self.unshown(), self.loser()) {
            (Some(_), _) => Err(self.out_of_order(mark, templates::LETTERS)),
            (None, Some(side)) => Err(self.out_of_place(mark, LOSES[side]).into()),
            (None, None) => Ok(()),
        }
    }

    fn follow(&mut self, mark: &Printed) -> Result<(), Ruling> {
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
            Fact::Cipher { ref word, ref printed } => self.cipher(mark, word, printed),
        }
    }

    fn round(&mut self, mark: &Printed, number: i64) -> Result<(), Ruling> {
        if mark.is_phrased {
            self.may_go_on(mark)?;
            if self.so_far.unanswered.is_some() {
                return Err(self.out_of_order(mark, templates::ROLL));
            }
        }
        let rounds = self.so_far.rounds;
        // A heading may come after its round's rolls, so it is counted from the heading before.
        let due = self.so_far.heading.map_or(1, |(last, before)| last + rounds - before);
        if number != due {
            // The heading may be right, and a roll before it misread.
            if self.so_far.heading.is_some_and(|(last, _)| number == last + 1) {
                return Err(unread(mark.line, templates::ROLL));
            }
            let [due, found] = [due, number].map(|number| format!("Round {number}"));
            return Err(Fault::new(mark.line, Rule::RoundsCounted, &due, &found).into());
        }
        self.so_far.heading = Some((number, rounds));
        self.tested.add(Rule::RoundsCounted);
        Ok(())
    }

    fn rolling(&mut self, mark: &Printed, side: usize) -> Result<(), Ruling> {
        self.may_go_on(mark)?;
        let due = self.roller().max(self.so_far.announced.into());
        if side != due {
            let expected = format!("{} is rolling the dice now!", self.name(due));
            let found = mark.quote;
            return Err(Fault::new(mark.line, Rule::RoundOrder, &expected, found).into());
        }
        self.so_far.announced = true;
        Ok(())
    }

    fn roll(&mut self, mark: &Printed, side: usize, number: i64) -> Result<(), Ruling> {
        if side != self.roller() {
            return Err(self.out_of_order(mark, templates::ROLL));
        }
        self.may_go_on(mark)?;
        let top = self.dice.top_sum();
        let sum = match u8::try_from(number) {
            Ok(sum) if (2..=top).contains(&sum) => sum,
            // The output may have been cut in the middle of a 10.
            Ok(1) if mark.is_cut && top == 10 => return Ok(()),
            _ => {
                let (expected, found) = (format!("2 to {top}"), number.to_string());
                return Err(Fault::new(mark.line, Rule::SumWithinDice, &expected, &found).into());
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

    fn letters(&mut self, mark: &Printed, side: usize, found: &str) -> Result<(), Ruling> {
        let expected = self.held(side);
        if found != expected {
            if mark.is_cut && expected.starts_with(found) {
                return Ok(());
            } else if !self.so_far.unshown[side] {
                return Err(self.out_of_order(mark, templates::LETTERS));
            }
            let Progress { sums, before, .. } = self.so_far;
            let (name, had, own, other) =
                (self.name(side), before[side], sums[side], sums[1 - side]);
            let facts =
                format!("{name} had {had} of the letters, and rolled {own} against {other}");
            return Err(Fault::new(mark.line, self.rule_for(side), expected, found)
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
    fn ending(&self, mark: &Printed, named: usize) -> Result<usize, Fault> {
        let facts =
            || format!("{} has {} of the letters", self.name(named), self.so_far.held[named]);
        self.loser().ok_or_else(|| self.out_of_place(mark, LOSES[named]).with_facts(&facts()))
    }

    fn lost(&mut self, mark: &Printed, named: usize) -> Result<(), Ruling> {
        let loser = self.ending(mark, named)?;
        if named != loser && self.name(0) != self.name(1) {
            return Err(
                Fault::new(mark.line, LOSES[loser], self.name(loser), self.name(named)).into()
            );
        }
        self.so_far.loser_named = true;
        self.tested.add(LOSES[loser]);
        Ok(())
    }

    fn cipher(&mut self, mark: &Printed, found: &str, printed: &str) -> Result<(), Ruling> {
        let loser = self.ending(mark, (self.so_far.held[1] > self.so_far.held[0]).into())?;
        if self.unshown().is_some() && mark.is_phrased {
            return Err(self.out_of_order(mark, templates::LETTERS));
        }
        let (word, total) = (&self.game.word.letters, self.so_far.totals[loser]);
        let expected = cipher(word, total);
        let wraps = |(plain, shifted): (u8, u8)| shifted < plain;
        let pairs = || word.bytes().zip(expected.bytes());
        let any_wraps = pairs().any(wraps);
        if found != expected {
            if mark.is_cut && found.is_empty() {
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
            return Err(Fault::new(mark.line, rule, &expected, printed)
                .with_facts(&working)
                .into());
        }
        self.so_far.ciphered = true;
        // A program that shifts by nothing, or by the winner's total, has to give another word.
        let by_winner = cipher(word, self.so_far.totals[1 - loser]);
        self.tested.add_if(expected != *word && expected != by_winner, Rule::Cipher);
        self.tested.add_if(any_wraps, Rule::CipherWraps);
        Ok(())
    }
}
