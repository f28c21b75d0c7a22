//! Checks the scores of each round, and the totals.

use super::facts::{Column, Kind, Numbers};
use super::templates::{self, listed, unread};
use crate::engine::high_card::{Play, who_wins};
use crate::engine::referee::report::Reading;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};
use std::collections::HashSet;

/// Picks a hand's winner.
type Picker = fn(&[Play]) -> Option<Play>;

/// The two ways in which a program that ignores suits breaks ties: by the earliest seat or by the
/// latest.
const WITHOUT_SUITS: [Picker; 2] = [
    |hand| hand.iter().copied().max_by_key(|play| (play.card().rank(), usize::MAX - play.seat())),
    |hand| hand.iter().copied().max_by_key(|play| (play.card().rank(), play.seat())),
];

/// A round as it should have been played.
pub(super) struct Round {
    /// The line of its deal.
    pub line: usize,
    pub hands: Vec<Vec<Play>>,
}

/// Follows the numbers of a game in the order printed.
pub(super) struct Scores<'a> {
    rounds: &'a [Round],
    scores: Vec<Vec<i64>>,
    /// The totals after 0, 1, 2… rounds.
    pub totals: Vec<Vec<i64>>,
    /// The line on which each round's scores, or the totals after it, were right.
    pub scored: Vec<usize>,
    /// The latest round after which the totals were right, and their first such line.
    pub totalled: (usize, usize),
    /// Numbers that explain nothing. They are wrong unless right ones follow, as they would after
    /// the scores in the middle of a round.
    suspects: Vec<(&'a Numbers, &'a Column)>,
    /// The scores that have been right, which a summary may repeat.
    seen: HashSet<Vec<i64>>,
    /// For each entry of [`WITHOUT_SUITS`], whether the scores so far prove that it is not used.
    ruled_out: [bool; 2],
    pub readings: [Option<Reading>; 2],
}

impl<'a> Scores<'a> {
    pub(super) fn new(rounds: &'a [Round], seats: usize) -> Self {
        let scores: Vec<_> = rounds.iter().map(|round| tally(&round.hands, who_wins)).collect();
        let mut totals = vec![vec![0; seats]];
        for (before, round) in scores.iter().enumerate() {
            totals.push(
                totals[before].iter().zip(round).map(|(total, score)| total + score).collect(),
            );
        }
        let (scored, suspects, seen, ruled_out, readings) = Default::default();
        Self {
            rounds,
            scores,
            totals,
            scored,
            totalled: (0, 0),
            suspects,
            seen,
            ruled_out,
            readings,
        }
    }

    /// Checks all the `numbers` of the game. `is_over` is whether its output goes on after them.
    pub(super) fn check(
        &mut self,
        numbers: &'a [Numbers],
        is_over: bool,
        tested: &mut Rules,
    ) -> Result<(), Ruling> {
        for numbers in numbers {
            if self
                .suspects
                .first()
                .is_some_and(|(first, _)| self.dealt(first) < self.dealt(numbers))
            {
                self.settle(true)?;
            }
            for column in &numbers.columns {
                self.follow(numbers, column, tested)?;
            }
        }
        self.settle(is_over)
    }

    /// How many rounds were dealt before `numbers`.
    fn dealt(&self, numbers: &Numbers) -> usize {
        self.rounds.partition_point(|round| round.line < numbers.line)
    }

    fn follow(
        &mut self,
        numbers: &'a Numbers,
        column: &'a Column,
        tested: &mut Rules,
    ) -> Result<(), Ruling> {
        let (values, kind) = (column.values.iter().map(|it| it.1).collect::<Vec<_>>(), column.kind);
        let (next, dealt) = (self.scored.len(), self.dealt(numbers));
        let is_scores =
            |round: usize| round < dealt && kind != Kind::Totals && values == self.scores[round];
        let is_totals = |rounds: usize| {
            (1..=dealt).contains(&rounds) && kind != Kind::Round && values == self.totals[rounds]
        };
        let (is_round, is_running) = (is_scores(next), is_totals(next + 1) && !numbers.is_phrased);
        if is_round || is_running {
            self.credit(next, tested);
            self.scored.push(numbers.line);
        } else if is_totals(dealt) && next < dealt || next + 1 < dealt && is_scores(dealt - 1) {
            self.settle(true)?;
            return Err(unread(numbers.line, templates::SCORES));
        } else if !is_totals(next) {
            let may_repeat =
                next == dealt && !numbers.is_phrased && matches!(kind, Kind::Round | Kind::Unknown);
            let is_labelled = numbers.columns.len() == 1 || kind != Kind::Unknown;
            let is_settled = kind == Kind::Round || next == dealt && kind != Kind::Unknown;
            if numbers.is_phrased
                || numbers.has_clue
                    && is_labelled
                    && is_settled
                    && self.is_whole(column)
                    && !(may_repeat && self.seen.contains(&values))
            {
                return Err(self.fault(numbers, column).into());
            } else if !(may_repeat && self.seen.contains(&values))
                && (next < dealt || self.totalled.0 < dealt)
            {
                self.suspects.push((numbers, column));
            }
            return Ok(());
        }
        let (rounds, totalled) = (self.scored.len(), self.totalled);
        // The scores of a first round are the totals too, though the transcript gives both.
        if values == self.totals[rounds]
            && self.totalled.0 < rounds
            && !(is_round && numbers.is_phrased)
        {
            self.totalled = (rounds, numbers.line);
            tested.add_if(rounds > 1, Rule::Totals);
        }
        let meaning = if is_round {
            format!("The scores of round {rounds}")
        } else {
            format!("The totals after round {rounds}")
        };
        self.readings[usize::from(!is_round)].get_or_insert_with(|| {
            Reading::new(numbers.line, &format!("{meaning}: {}", shown(&values)))
        });
        // Repeating what was already right explains nothing.
        if is_round || is_running || self.totalled != totalled {
            self.suspects.clear();
        }
        Ok(())
    }

    fn credit(&mut self, round: usize, tested: &mut Rules) {
        for (ruled_out, picker) in self.ruled_out.iter_mut().zip(WITHOUT_SUITS) {
            *ruled_out |= tally(&self.rounds[round].hands, picker) != self.scores[round];
        }
        self.seen.insert(self.scores[round].clone());
        tested.add(Rule::HighestCard);
        tested.add_if(self.ruled_out == [true; 2], Rule::SuitOrder);
    }

    /// Whether `column` has enough points in it to be about a whole round.
    fn is_whole(&self, column: &Column) -> bool {
        column.values.iter().fold(0_i64, |sum, it| sum.saturating_add(it.1))
            >= self.rounds[0].hands.len() as i64
    }

    /// Blames a suspect, now that no right numbers can follow, unless the output may be cut short.
    fn settle(&mut self, is_over: bool) -> Result<(), Ruling> {
        let suspects = std::mem::take(&mut self.suspects);
        let best = suspects
            .iter()
            .rev()
            .max_by_key(|(numbers, column)| (numbers.has_clue, self.is_whole(column)));
        let Some(&(numbers, column)) = best.filter(|it| is_over || self.is_whole(it.1)) else {
            return Ok(());
        };
        let (next, dealt) = (self.scored.len(), self.dealt(numbers));
        let sum = column.values.iter().fold(0_i64, |sum, it| sum.saturating_add(it.1));
        let is_like_scores = sum == self.rounds[0].hands.len() as i64 && next < dealt;
        match numbers.has_clue || is_like_scores {
            // Whatever is shown between rounds need not be the totals.
            _ if next == dealt && dealt < self.rounds.len() => Ok(()),
            true => Err(self.fault(numbers, column).into()),
            false => Err(unread(
                numbers.line,
                if next < dealt { templates::SCORES } else { templates::TOTALS },
            )),
        }
    }

    fn fault(&self, numbers: &Numbers, column: &Column) -> Fault {
        let (next, dealt) = (self.scored.len(), self.dealt(numbers));
        let found: Vec<i64> = column.values.iter().map(|it| it.1).collect();
        let (expected, rule) = match next < dealt && (column.kind != Kind::Totals || dealt == 1) {
            true if WITHOUT_SUITS
                .iter()
                .any(|&picker| tally(&self.rounds[next].hands, picker) == found) =>
            {
                (&self.scores[next], Rule::SuitOrder)
            }
            true => (&self.scores[next], Rule::HighestCard),
            false => (&self.totals[dealt], Rule::Totals),
        };
        let wrong = column
            .values
            .iter()
            .enumerate()
            .filter(|&(seat, it)| expected.get(seat) != Some(&it.1));
        let line = wrong.map(|(_, it)| it.0).min().or(column.values.last().map(|it| it.0));
        Fault::new(line.unwrap_or(numbers.line), rule, &shown(expected), &shown(&found))
    }
}

fn shown(values: &[i64]) -> String {
    listed(&mut values.iter().map(i64::to_string))
}

fn tally(hands: &[Vec<Play>], picker: Picker) -> Vec<i64> {
    let mut scores = vec![0; hands.first().map_or(0, Vec::len)];
    for winner in hands.iter().filter_map(|hand| picker(hand)) {
        scores[winner.seat()] += 1;
    }
    scores
}
