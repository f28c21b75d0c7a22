//! Finding the earliest wrong line of one game, round by round.

use super::games::{Hand, Printed};
use super::names::Names;
use super::scores::{self, SuitEvidence};
use super::{deals, decks, hands, wording};
use crate::engine::high_card::{Card, distribute};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

pub(super) struct GameChecker<'a> {
    game: &'a Printed<'a>,
    /// Lines from this number onwards are ignored.
    end: usize,
    /// The earliest wrong line found so far.
    pub fault: Option<Fault>,
    pub tested: Rules,
    pub skipped_hands: bool,
    /// The number of players, or 0 if the output does not show it.
    pub players: usize,
}

impl<'a> GameChecker<'a> {
    /// Judges the lines of `game` before line `end`.
    pub(super) fn up_to(game: &'a Printed<'a>, end: usize) -> Self {
        let mut checker = Self {
            game,
            end,
            fault: None,
            tested: Rules::default(),
            skipped_hands: false,
            players: 0,
        };
        checker.check(0, &mut |tested| game.check_headings(end, tested));
        for list in &game.created {
            checker.check(list.line, &mut |tested| decks::check_new(list, tested));
        }
        let decks = checker.decks();
        checker.rounds(&decks);
        checker
    }

    /// Runs `check` on the item that starts on `line`, and returns whether it passed.
    fn check(
        &mut self,
        line: usize,
        check: &mut dyn FnMut(&mut Rules) -> Result<(), Fault>,
    ) -> bool {
        if line >= self.end {
            return false;
        }
        let Err(fault) = check(&mut self.tested) else {
            return true;
        };
        if fault.line() < self.end {
            (self.end, self.fault) = (fault.line(), Some(fault));
        }
        false
    }

    /// Checks the shuffled decks, and returns those before the first wrong one.
    fn decks(&mut self) -> Vec<Vec<Card>> {
        let mut decks: Vec<Vec<Card>> = Vec::new();
        for list in self.game.decks.iter().filter(|list| !list.is_cut) {
            let passed = self.check(list.line, &mut |tested| {
                decks.push(decks::check_shuffled(list, decks.last().map(Vec::as_slice), tested)?);
                Ok(())
            });
            if !passed {
                break;
            }
        }
        decks
    }

    fn rounds(&mut self, decks: &[Vec<Card>]) {
        let game = self.game;
        let Some(players) = decks.first().and_then(|deck| deals::players(game, deck)) else {
            return;
        };
        self.players = players.get();
        let first = &game.deals[0];
        let mut deals = Vec::new();
        for (deal, deck) in game.deals.iter().zip(decks) {
            let dealt = distribute(deck, players);
            if !self.check(deal.line, &mut |tested| deals::check(deal, first, &dealt, tested)) {
                break;
            }
            deals.push(dealt);
        }
        self.check_nothing_is_skipped();
        let Some(seats) = first.seats.get(..players.get()).filter(|_| !deals.is_empty()) else {
            return;
        };
        let names = Names::new(seats);
        // If the output ends with the first deal, some of its seats may have been cut off.
        if let Some((line, text)) = game.players.filter(|_| !first.is_last) {
            self.check(line, &mut |tested| names.check_seating(line, text, tested));
        }
        let totals = self.play(&deals, &names);
        for &(rounds, list) in game.totals.iter().filter(|(_, list)| !list.is_cut) {
            if let Some(totals) = totals.get(rounds).filter(|_| rounds > 0) {
                self.check(list.line, &mut |tested| {
                    scores::compare(list, totals, Rule::Totals)?;
                    tested.add_if(rounds > 1, Rule::Totals);
                    Ok(())
                });
            }
        }
        if let (Some(first), Some(totals)) = (game.winners.first(), totals.get(game.decks.len()))
            && game.is_totalled()
        {
            self.check(first.line, &mut |tested| {
                names.check_winners(&game.winners, totals, tested)
            });
        }
    }

    /// Checks the hands and scores of these `deals`, and returns the totals after 0, 1, 2… rounds.
    fn play(&mut self, deals: &[Vec<Vec<Card>>], names: &Names) -> Vec<Vec<u32>> {
        let (game, chosen) = (self.game, self.game.is_tactics());
        let lines = self.hands_by_round(names, deals.len());
        let mut totals = vec![vec![0; names.keys.len()]];
        let mut evidence = SuitEvidence::default();
        for (round, (dealt, lines)) in deals.iter().zip(&lines).enumerate() {
            let turned_up = (0..dealt[0].len()).map(|place| hands::turned_up(dealt, place, 0));
            let mut hands: Vec<_> = turned_up.collect();
            self.check(lines.first().map_or(0, |first| first.line), &mut |tested| {
                let shown = hands::check(lines, names, dealt, chosen, tested)?;
                hands.splice(..shown.len(), shown);
                Ok(())
            });
            if let Some(list) = game.scores.get(round).filter(|list| !list.is_cut)
                && totals.len() == round + 1
            {
                self.check(list.line, &mut |tested| {
                    let scores = scores::check_round(list, &hands, &mut evidence, tested)?;
                    totals.push(
                        totals[round]
                            .iter()
                            .zip(scores)
                            .map(|(total, score)| total + score)
                            .collect(),
                    );
                    Ok(())
                });
            }
        }
        totals
    }

    /// Groups the Hand lines by round, for the first `rounds` rounds. Without headings, each Hand 1
    /// starts a new round.
    fn hands_by_round(&mut self, names: &Names, rounds: usize) -> Vec<Vec<&'a Hand<'a>>> {
        let mut by_round = vec![Vec::new(); rounds];
        let all = &self.game.hands;
        let is_readable = all.iter().any(|hand| hands::is_readable(hand, names));
        self.skipped_hands = !is_readable && !all.is_empty();
        let (mut round, mut previous) = (0, None::<&Hand>);
        for hand in all.iter().filter(|_| is_readable) {
            let is_headed = hand.heading > 0
                && previous.is_none_or(|previous| previous.heading != hand.heading);
            let was_last =
                previous.is_none_or(|previous| previous.number >= (52 / names.keys.len()) as i64);
            if is_headed {
                round = usize::try_from(hand.heading).unwrap_or(usize::MAX);
            } else if was_last && (hand.number == 1 || previous.is_none()) {
                round = round.saturating_add(1);
            }
            previous = Some(hand);
            if let Some(lines) = by_round.get_mut(round - 1) {
                lines.push(hand);
            }
        }
        by_round
    }

    /// Checks that each deal has a deck before it, that each list of scores has a deal, and that
    /// the final totals follow the scores of every round.
    fn check_nothing_is_skipped(&mut self) {
        let game = self.game;
        let decks: Vec<usize> = game.decks.iter().map(|list| list.line).collect();
        let deals: Vec<usize> = game.deals.iter().map(|deal| deal.line).collect();
        let scores: Vec<usize> = game.scores.iter().map(|list| list.line).collect();
        let mut missing = |line, rule, expected| {
            self.check(line, &mut |_| {
                Err(Fault::new(line, rule, expected, "").with_facts("A round lacks this line"))
            });
        };
        for (needed, by, rule, expected) in [
            (&decks, &deals, Rule::ShuffledAgain, wording::DECK),
            (&deals, &scores, Rule::DealtInTurn, wording::DEAL),
        ] {
            let is_unprepared = |&(round, line): &(usize, &usize)| {
                needed.get(round).is_none_or(|first| first > line)
            };
            if let Some((_, &line)) = by.iter().enumerate().skip(1).find(is_unprepared) {
                missing(line, rule, expected);
            }
        }
        if let Some(&(scored @ 1.., list)) = game.totals.last()
            && decks.get(scored).is_some_and(|&deck| deck < list.line)
            && scored == scores.len()
        {
            missing(list.line, Rule::Totals, wording::SCORES);
        }
    }
}
