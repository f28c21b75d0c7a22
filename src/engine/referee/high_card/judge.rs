//! Checks the facts of one game against the rules, and finds the earliest wrong line.

use super::facts::{Game, Statement, Table, Undealt};
use super::scores::{Round, Scores};
use super::templates::{self, listed, too_little, unread};
use super::{deals, decks, hands, winners};
use crate::engine::high_card::{Card, Play, distribute};
use crate::engine::referee::report::Reading;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};

/// A deck with this many items that are no cards is in a spelling that can't be read.
const MOST_MISPRINTS: usize = 4;

pub(super) struct Judge<'a> {
    game: &'a Game<'a>,
    /// Lines from this number onwards are ignored.
    end: usize,
    /// The ruling on the earliest line so far that is wrong or can't be read.
    pub stop: Option<Ruling>,
    /// The ruling on the first kind of line that is missing.
    pub lacking: Option<Ruling>,
    pub tested: Rules,
    pub readings: Vec<Reading>,
}

impl<'a> Judge<'a> {
    /// Judges the lines of `game` before line `end`.
    pub(super) fn up_to(game: &'a Game<'a>, end: usize) -> Self {
        let (stop, lacking, tested, readings) = Default::default();
        let mut judge = Self { game, end, stop, lacking, tested, readings };
        judge.check(0, &mut |_| {
            game.unread.map_or(Ok(()), |line| Err(unread(line, templates::SEAT)))
        });
        for list in game.new_decks {
            judge.check(list.line, &mut |tested| Ok(decks::check_new(list, tested)?));
        }
        judge.readings.extend(
            game.new_decks.first().map(|list| Reading::new(list.items[0].line, "A new deck")),
        );
        judge.readings.extend(
            game.headings
                .first()
                .map(|(it, _)| Reading::new(it.line, &format!("The start of round {}", it.number))),
        );
        let decks = judge.decks();
        let next = if decks.is_empty() { templates::DECK } else { templates::SEAT };
        judge.lacking = Some(match game.undealt {
            Undealt { has_winner: false, .. } => Ruling::StopsEarly(next.into()),
            Undealt { has_cards: true, .. } => too_little(vec![next]),
            Undealt { .. } => Ruling::never_prints(next),
        });
        if let Some(table) = &game.table {
            judge.lacking = Some(too_little(vec![next]));
            judge.rounds(table, &decks);
        }
        judge.headings();
        judge.extra_round();
        judge
    }

    /// Runs `check` on the item that starts on `line`, and returns whether it passed.
    fn check(
        &mut self,
        line: usize,
        check: &mut dyn FnMut(&mut Rules) -> Result<(), Ruling>,
    ) -> bool {
        let Err(ruling) = (if line < self.end { check(&mut self.tested) } else { return false })
        else {
            return true;
        };
        if let Some(line) = ruling.line().filter(|&line| line < self.end) {
            (self.end, self.stop) = (line, Some(ruling));
        }
        false
    }

    fn headings(&mut self) {
        let game = self.game;
        let base = game
            .headings
            .first()
            .map_or(1, |(first, before)| if *before == 0 { first.number.clamp(0, 1) } else { 1 });
        for &(heading, before) in game.headings {
            let (due, found) =
                (format!("Round {}", base + before as i64), format!("Round {}", heading.number));
            let fault = |due: &str| Fault::new(heading.line, Rule::RoundsCounted, due, &found);
            let is_spare = before >= game.decks.len() && self.lacking.is_none();
            self.check(heading.line, &mut |tested| match due == found {
                true if is_spare => Err(fault("").with_facts("No deck is shuffled for it").into()),
                true => {
                    tested.add(Rule::RoundsCounted);
                    Ok(())
                }
                false => Err(fault(&due).into()),
            });
        }
    }

    /// Checks the shuffled decks, and returns those before the first wrong one.
    fn decks(&mut self) -> Vec<Vec<Card>> {
        let mut decks: Vec<Vec<Card>> = Vec::new();
        for list in self.game.decks.iter().filter(|list| !list.is_cut) {
            let passed = self.check(list.line, &mut |tested| {
                if list.items.len() - list.cards().len() >= MOST_MISPRINTS {
                    return Err(unread(list.items[0].line, templates::DECK));
                }
                decks.push(decks::check_shuffled(list, decks.last().map(Vec::as_slice), tested)?);
                Ok(())
            });
            if !passed {
                break;
            }
        }
        self.readings.extend(self.game.decks.first().map(|list| {
            Reading::new(list.items[0].line, &format!("A shuffled deck: {}", list.shown()))
        }));
        decks
    }

    /// Blames the start of any round after the last that was entered.
    fn extra_round(&mut self) {
        let Some(entered) = self.game.entries.rounds.map(|rounds| rounds.get()) else { return };
        let Some(deck) = self.game.decks.get(entered) else { return };
        let heading = self.game.headings.iter().find(|(_, before)| *before == entered);
        let line = heading.map_or(deck.line, |(heading, _)| heading.line);
        let fault = Fault::new(line, Rule::RoundsEntered, "the final scores", "another round")
            .with_facts(&format!("{entered} was entered"));
        self.check(line, &mut |_| Err(fault.clone().into()));
    }

    fn rounds(&mut self, table: &Table, decks: &[Vec<Card>]) {
        let (players, first) = (table.players, table.deals[0][0].cards);
        let shown = format!("The cards of {}: {}", table.names[0], first.shown());
        self.readings.push(Reading::new(first.line, &shown));
        let mut rounds = Vec::new();
        for (round, seats) in table.deals.iter().enumerate() {
            let line = seats[0].cards.line;
            // With no deck, the deal is taken as printed, so that the scores can still be checked.
            let deck = decks.get(round).filter(|_| self.game.decks[round].line < line);
            let dealt = deck.map_or_else(
                || seats.iter().map(|seat| seat.cards.cards()).collect(),
                |deck| distribute(deck, players),
            );
            let is_usable = self.game.decks.is_empty()
                && dealt.len() == players.get()
                && dealt.iter().all(|it| it.len() == players.hands());
            let mut check = |tested: &mut Rules| match deck {
                Some(_) => deals::check(seats, &table.names, &dealt, tested),
                None if is_usable => Ok(()),
                None => Err(unread(line, templates::DECK)),
            };
            if !self.check(line, &mut check) {
                break;
            }
            self.tested.add_if(round > 0 && deck.is_some(), Rule::SameSeats);
            rounds.push((line, dealt));
        }
        if !rounds.is_empty() {
            self.seating(table);
            let played = |(round, (line, dealt)): (usize, &(usize, Vec<_>))| Round {
                line: *line,
                hands: self.hands(table, round, dealt),
            };
            let rounds: Vec<Round> = rounds.iter().enumerate().map(played).collect();
            self.ending(table, &rounds);
        }
    }

    /// Checks the list of players against the first deal, and their number against what was entered.
    fn seating(&mut self, table: &Table) {
        let mut line = table.deals[0][0].cards.line;
        if let Some(seating) = &table.seating {
            let names = listed(&mut table.names.iter().map(|&name| name.into()));
            self.check(seating.line, &mut |tested| {
                tested.add_if(seating.agrees, Rule::SameSeats);
                let fault = || Fault::new(seating.line, Rule::SameSeats, &names, seating.quote);
                if seating.agrees { Ok(()) } else { Err(fault().into()) }
            });
            line = line.min(seating.line);
        }
        if let Some(entered) = self.game.entries.players.filter(|&it| it != table.players) {
            let [expected, found] = [entered, table.players].map(|it| format!("{it} players"));
            let fault = Fault::new(line, Rule::PlayersEntered, &expected, &found);
            self.check(line, &mut |_| Err(fault.clone().into()));
        }
    }

    /// Checks any lines that show the hands of `round`, and returns its hands.
    fn hands(&mut self, table: &Table, round: usize, dealt: &[Vec<Card>]) -> Vec<Vec<Play>> {
        let (chosen, shown) =
            (self.game.is_tactics, table.hands.get(round).map_or(&[][..], |it| it));
        let mut hands: Vec<_> =
            (0..dealt[0].len()).map(|place| hands::turned_up(dealt, place, 0)).collect();
        self.check(shown.first().map_or(0, |first| first.line), &mut |tested| {
            let shown = hands::check(shown, &table.names, dealt, chosen, tested)?;
            hands.splice(..shown.len(), shown);
            Ok(())
        });
        hands
    }

    /// Checks the scores of `rounds`, the totals and the winners.
    fn ending(&mut self, table: &Table, rounds: &[Round]) {
        let (names, end) = (&table.names, self.end);
        let between = |from: usize, to: usize| {
            let before =
                |line: usize| table.statements.partition_point(|it| it.line < line.min(end));
            &table.statements[before(from)..before(to.max(from))]
        };
        let numbers = &table.numbers[..table.numbers.partition_point(|it| it.last_line() < end)];
        let mut scores = Scores::new(rounds, names.len());
        // Each round may have its scores and the totals. Any more may be from the middle of a round.
        let is_over = numbers.last().is_some_and(|last| {
            between(last.line + names.len(), usize::MAX).iter().any(|it| !it.has_cards)
                || numbers.len() <= 2 * rounds.len()
        });
        self.check(0, &mut |tested| {
            scores.check(numbers, is_over, tested).map_err(|ruling| {
                let round =
                    rounds.get(scores.scored.len()).filter(|_| matches!(ruling, Ruling::Wrong(_)));
                let earlier = round.zip(ruling.line()).and_then(|(round, line)| {
                    winners::wrong_hand(between(round.line, line), names, &round.hands, true)
                });
                earlier.map_or(ruling, Ruling::Wrong)
            })
        });
        for (index, (round, &line)) in rounds.iter().zip(&scores.scored).enumerate() {
            let end = rounds.get(index + 1).map_or(line, |next| next.line.min(line));
            let fault = winners::wrong_hand(between(round.line, end), names, &round.hands, false);
            self.check(0, &mut |_| fault.clone().map_or(Ok(()), |fault| Err(fault.into())));
        }
        let played = self.game.decks.len().max(table.deals.len());
        let (last_scores, mut winner) = (scores.scored.get(played - 1).copied(), None);
        let totals = (scores.totalled.0 == played).then_some(scores.totalled.1);
        let after_scores = last_scores.map_or(&[][..], |line| between(line, usize::MAX));
        let is_short = self.missing_round(played, after_scores);
        // A round's winner may be named before the totals, so those after them come first.
        for from in totals.into_iter().chain(totals.and(last_scores)) {
            if winner.is_none() && !(self.stop.is_some() && self.end > from) {
                self.check(from, &mut |tested| {
                    let later = between(from, usize::MAX);
                    winner = winners::check(later, names, &scores.totals[played], tested)?;
                    Ok(())
                });
            }
        }
        let stops_before = |kind: &str| Some(Ruling::StopsEarly(kind.into()));
        // If the output goes on about a player, what seems to be missing was only not understood.
        let last_round = between(rounds[rounds.len() - 1].line, table.last_line);
        let goes_on = last_round.iter().any(|it| it.names_a_player && !it.has_cards);
        let unless_unread =
            |kind| if goes_on { Some(too_little(vec![kind])) } else { stops_before(kind) };
        // The lines of the last scores name players too, and were understood.
        let scores_end = numbers.iter().find(|it| Some(it.line) == last_scores);
        let ends_at_scores = scores_end.is_some_and(|scores| {
            let later = between(scores.last_line() + 1, usize::MAX);
            !later.iter().any(|it| it.names_a_player || it.may_name_winner || it.claim.is_some())
        });
        self.lacking = match self.game.decks.iter().filter(|deck| !deck.is_cut).count() {
            0 => Some(too_little(vec![templates::DECK])),
            decks if decks < played => stops_before(templates::DECK),
            _ if rounds.len() < played => stops_before(templates::SEAT),
            _ if last_scores.is_none() => unless_unread(templates::SCORES),
            _ if is_short => stops_before(templates::DECK),
            _ if totals.is_none() && ends_at_scores => stops_before(templates::TOTALS),
            _ if totals.is_none() => unless_unread(templates::TOTALS),
            _ if winner.is_none() => {
                let totals = numbers.iter().find(|it| Some(it.line) == totals);
                let after = totals.map_or(end, |totals| totals.last_line() + 1);
                Some(without_winner(between(after, table.last_line)))
            }
            _ => None,
        };
        self.readings.extend(scores.readings.into_iter().flatten());
        self.readings
            .extend(winner.map(|(line, names)| Reading::new(line, &format!("Who won: {names}"))));
    }

    /// Returns whether fewer rounds were `played` than entered. It blames the first of the lines
    /// `after` their scores that ends the game.
    fn missing_round(&mut self, played: usize, after: &[Statement]) -> bool {
        let entered = self.game.entries.rounds.map(|rounds| rounds.get());
        let Some(entered) = entered.filter(|&entered| played < entered) else { return false };
        if let Some(last) = after.iter().find(|it| it.is_final || it.claim.is_some()) {
            let expected = format!("round {} of {entered}", played + 1);
            let fault =
                Fault::new(last.line, Rule::RoundsEntered, &expected, "the end of the game");
            self.check(last.line, &mut |_| Err(fault.clone().into()));
        }
        true
    }
}

/// The ruling on a game that names no winner, and has these statements `after` its totals.
fn without_winner(after: &[Statement]) -> Ruling {
    match after {
        [] => Ruling::StopsEarly(templates::WINNER.into()),
        _ if after.iter().any(|it| it.may_name_winner) => too_little(vec![templates::WINNER]),
        _ => Ruling::never_prints(templates::WINNER),
    }
}
