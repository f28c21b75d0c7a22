//! Checks the facts of one game against the rules, and finds the earliest wrong line.

use super::games::{Hand, Printed, Text};
use super::names::Names;
use super::scores::{Round, Scores};
use super::templates::{self, unread};
use super::{deals, decks, hands, numbers, winners};
use crate::engine::high_card::{Card, distribute};
use crate::engine::referee::report::Reading;
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::{Fault, Ruling};
use crate::engine::referee::tokens::{key, tokens};

/// A deck with this many items that are no cards is in a spelling that can't be read.
const MOST_MISPRINTS: usize = 4;

pub(super) struct Judge<'a> {
    game: &'a Printed<'a>,
    lines: &'a [&'a str],
    /// Lines from this number onwards are ignored.
    end: usize,
    /// The ruling on the earliest line so far that is wrong or can't be read.
    pub stop: Option<Ruling>,
    /// The first kind of line that is missing, and whether later kinds are there.
    pub lacking: Option<(&'static str, bool)>,
    pub tested: Rules,
    pub readings: Vec<Reading>,
    pub skipped_hands: bool,
}

impl<'a> Judge<'a> {
    /// Judges the lines of `game` before line `end`. `lines` are those of the whole output.
    pub(super) fn up_to(game: &'a Printed<'a>, lines: &'a [&'a str], end: usize) -> Self {
        let (stop, lacking, tested, readings, skipped_hands) = Default::default();
        let mut judge = Self { game, lines, end, stop, lacking, tested, readings, skipped_hands };
        judge.check(0, &mut |_| {
            game.unread.map_or(Ok(()), |line| Err(unread(line, templates::SEAT)))
        });
        for list in &game.created {
            judge.check(list.line, &mut |tested| Ok(decks::check_new(list, tested)?));
        }
        judge.readings.extend(
            game.created.first().map(|list| Reading::new(list.items[0].line, "A new deck")),
        );
        judge.readings.extend(
            game.headings
                .first()
                .map(|(it, _)| Reading::new(it.line, &format!("The start of round {}", it.number))),
        );
        let decks = judge.decks();
        judge.rounds(&decks);
        judge.headings();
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
        for &(heading, before) in &game.headings {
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

    fn rounds(&mut self, decks: &[Vec<Card>]) {
        let game = self.game;
        self.lacking = Some((
            if decks.is_empty() { templates::DECK } else { templates::SEAT },
            !game.deals.is_empty(),
        ));
        let Some(&first) = game.deals.first() else { return };
        let Some(players) = deals::players(first, decks.first().map(Vec::as_slice)) else { return };
        let names = Names::new(&first[..players.get().min(first.len())]);
        self.readings.push(Reading::new(
            first[0].line,
            &format!("The cards of {}: {}", names.shown[0], first[0].shown()),
        ));
        let mut deals = Vec::new();
        for (round, &seats) in game.deals.iter().enumerate() {
            // With no deck, the deal is taken as printed, so that the scores can still be checked.
            let deck = decks.get(round).filter(|_| game.decks[round].line < seats[0].line);
            let dealt = deck.map_or_else(
                || seats.iter().map(|seat| seat.cards()).collect(),
                |deck| distribute(deck, players),
            );
            let is_usable = deck.is_some()
                || game.decks.is_empty()
                    && dealt.len() == players.get()
                    && dealt.iter().all(|it| it.len() == players.hands());
            let mut check = |tested: &mut Rules| match deck {
                Some(_) => deals::check(seats, first, &names, &dealt, tested),
                None if is_usable => Ok(()),
                None => Err(unread(seats[0].line, templates::DECK)),
            };
            if !self.check(seats[0].line, &mut check) {
                break;
            }
            deals.push(dealt);
        }
        if deals.is_empty() {
            return;
        }
        // With one card each, a deal that ends the output may have lost seats unnoticed.
        if let Some((line, text)) = game.players.filter(|_| {
            !game.texts.is_empty() && !game.texts.iter().all(|it| it.line == self.lines.len())
        }) {
            let below = &self.lines[line..];
            self.check(line, &mut |tested| check_seating(&names, line, text, below, tested));
        }
        let rounds = self.play(&deals, &names);
        self.ending(&rounds, &names);
    }

    /// Checks any lines that show the hands of these `deals`, and returns the rounds.
    fn play(&mut self, deals: &[Vec<Vec<Card>>], names: &Names) -> Vec<Round> {
        let (chosen, mut rounds) = (self.game.is_tactics(), Vec::new());
        for ((dealt, lines), seats) in
            deals.iter().zip(self.hands_by_round(names, deals.len())).zip(&self.game.deals)
        {
            let mut hands: Vec<_> =
                (0..dealt[0].len()).map(|place| hands::turned_up(dealt, place, 0)).collect();
            self.check(lines.first().map_or(0, |first| first.line), &mut |tested| {
                let shown = hands::check(&lines, names, dealt, chosen, tested)?;
                hands.splice(..shown.len(), shown);
                Ok(())
            });
            rounds.push(Round { line: seats[0].line, hands });
        }
        rounds
    }

    /// Checks the scores of `rounds`, the totals and the winners.
    fn ending(&mut self, rounds: &[Round], names: &Names) {
        let game = self.game;
        let texts = &game.texts[..game.texts.partition_point(|text| text.line < self.end)];
        let between = |from: usize, to: usize| {
            &texts[texts.partition_point(|it| it.line < from)
                ..texts.partition_point(|it| it.line < to.max(from))]
        };
        let (numbers, mut scores) =
            (numbers::read(texts, names, self.lines.len()), Scores::new(rounds, names.keys.len()));
        let is_over = numbers.last().is_some_and(|last| {
            between(last.line + names.keys.len(), usize::MAX).iter().any(|it| !it.has_cards)
                || numbers.len() <= 2 * rounds.len()
        });
        self.check(0, &mut |tested| {
            scores.check(&numbers, is_over, tested).map_err(|ruling| {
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
        let (played, mut winner) = (game.decks.len().max(game.deals.len()), None);
        let is_totalled = scores.totalled.0 == played;
        // A round's winner may be named before the totals, so those after them come first.
        for from in [scores.totalled.1]
            .into_iter()
            .filter(|_| is_totalled)
            .chain(scores.scored.get(played - 1).copied())
        {
            let is_read = winner.is_some() || self.stop.is_some() && self.end > from;
            if is_totalled && !is_read {
                self.check(from, &mut |tested| {
                    winner = winners::check(
                        between(from, usize::MAX),
                        names,
                        &scores.totals[played],
                        tested,
                    )?;
                    Ok(())
                });
            }
        }
        // If the output goes on about a player, what seems to be missing was only not understood.
        let is_about_someone =
            |text: &Text| !text.has_cards && !names.seats_in(text.text).is_empty();
        let goes_on =
            between(rounds[rounds.len() - 1].line, self.lines.len()).iter().any(is_about_someone);
        let kinds = [
            (templates::DECK, game.decks.iter().filter(|deck| !deck.is_cut).count() >= played),
            (templates::SEAT, rounds.len() == played),
            (templates::SCORES, scores.scored.len() == played),
            (templates::TOTALS, is_totalled),
            (templates::WINNER, winner.is_some()),
        ];
        self.lacking = kinds.iter().find(|kind| !kind.1).map(|kind| {
            (
                kind.0,
                game.decks.is_empty()
                    || goes_on && kind.0 != templates::SEAT && kind.0 != templates::DECK,
            )
        });
        self.readings.extend(scores.readings.into_iter().flatten());
        self.readings
            .extend(winner.map(|(line, names)| Reading::new(line, &format!("Who won: {names}"))));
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
                round = hand.heading;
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
}

/// Checks the `Players:` line, whose `text` is on `line` and may go on in the lines `below`.
fn check_seating(
    names: &Names,
    line: usize,
    text: &str,
    below: &[&str],
    tested: &mut Rules,
) -> Result<(), Ruling> {
    let (seats, mut whole) = (names.keys.len(), text.to_owned());
    let expected = names.listing(&mut (0..seats));
    // "and" or "(you)" may be among the names.
    let is_right = |text: &str| {
        key(text) == key(&expected) || names.seats_in(text).into_iter().eq((0..seats).map(Some))
    };
    let named = names
        .mentions(text, &tokens(text))
        .iter()
        .map(|mention| mention.words.len())
        .sum::<usize>();
    // The deal may call the players something else.
    if !is_right(text) && named < tokens(text).len() && !key(&expected).starts_with(&key(text)) {
        return Ok(());
    }
    let mut below = below.iter().take(2 * seats).take_while(|next| !next.contains(':'));
    while !is_right(&whole) {
        whole = whole
            + " "
            + below
                .next()
                .ok_or_else(|| Fault::new(line, Rule::SameSeats, &expected, text.trim()))?;
    }
    tested.add(Rule::SameSeats);
    Ok(())
}
