//! Splits the phrases found in an output into games, and groups each game's phrases by kind.
//!
//! The n-th deck goes with the n-th deal and scores, so it does not matter how they are interleaved.

use super::list::List;
use super::marks::{Content, Mark, Seat};
use crate::engine::referee::rule::{Rule, Rules};
use crate::engine::referee::ruling::Fault;

pub(super) struct Deal<'a> {
    pub line: usize,
    pub seats: &'a [Seat<'a>],
    /// Whether this deal is the last thing in the game, so that more seats may have been cut off.
    pub is_last: bool,
}

pub(super) struct Hand<'a> {
    pub line: usize,
    /// The round that the last heading named, or 0.
    pub heading: i64,
    pub number: i64,
    pub text: &'a str,
}

pub(super) struct Announcement<'a> {
    pub line: usize,
    pub text: &'a str,
    pub below: &'a [&'a str],
}

/// The lines that the program printed for one game, grouped by kind.
#[derive(Default)]
pub(super) struct Printed<'a> {
    pub players: Option<(usize, &'a str)>,
    pub created: Vec<&'a List<'a>>,
    pub decks: Vec<&'a List<'a>>,
    pub deals: Vec<Deal<'a>>,
    pub hands: Vec<Hand<'a>>,
    pub scores: Vec<&'a List<'a>>,
    /// Each list of totals, with the number of rounds scored before it.
    pub totals: Vec<(usize, &'a List<'a>)>,
    /// The winner lines after the last scores. Earlier ones announce the winner of a hand or a
    /// round.
    pub winners: Vec<Announcement<'a>>,
    /// For each round heading: its line, its printed number, and the actual round that follows it.
    headings: Vec<(usize, i64, usize)>,
    /// When headings are printed together, the line and number of the first one that has no deck.
    spare_heading: Option<(usize, i64)>,
}

impl<'a> Printed<'a> {
    pub(super) fn group(marks: &'a [Mark<'a>]) -> Self {
        let mut game = Self::default();
        let (mut heading, mut pending, mut stacked) = (0, None, Vec::new());
        for (index, &Mark { line, ref content }) in marks.iter().enumerate() {
            let mut round = None;
            match content {
                Content::Players(text) => game.players = Some((line, text)),
                Content::Created(list) => game.created.push(list),
                // Headings may be printed together too.
                &Content::Round(number) if follows_heading(&marks[..index], number) => {
                    stacked.push((line, number))
                }
                &Content::Round(number) => (heading, pending) = (number, Some(line)),
                &Content::Hand(number, ref text) => {
                    game.hands.push(Hand { line, heading, number, text })
                }
                Content::Winner(text, below) => {
                    game.winners.push(Announcement { line, text, below })
                }
                Content::Deck(list) => {
                    game.decks.push(list);
                    round = Some(game.decks.len());
                }
                Content::Deal(seats) => {
                    game.deals.push(Deal { line, seats, is_last: index + 1 == marks.len() });
                    round = Some(game.deals.len());
                }
                Content::Scores(list) => {
                    game.scores.push(list);
                    round = Some(game.scores.len());
                }
                Content::Totals(list) => {
                    game.totals.push((game.scores.len(), list));
                    game.winners.clear();
                }
            }
            if let Some(round) = round {
                game.headings.extend(pending.take().map(|line| (line, heading, round)));
                game.winners.clear();
            }
        }
        let rounds = game.decks.len() as i64;
        game.spare_heading = stacked.into_iter().find(|&(_, number)| number > rounds);
        game
    }

    /// Whether hands are printed before their deck, which is how Parlour writes a round of Tactics.
    pub(super) fn is_tactics(&self) -> bool {
        let first_deck = self.decks.first().map(|deck| deck.line);
        let is_early = |hand: &Hand| hand.heading == 1 && Some(hand.line) < first_deck;
        self.hands.first().is_some_and(is_early)
    }

    /// Whether the last totals follow the scores of every round.
    pub(super) fn is_totalled(&self) -> bool {
        let last = self.totals.last();
        last.is_some_and(|&(scored, list)| scored == self.decks.len() && !list.is_cut)
    }

    pub(super) fn check_headings(&self, before: usize, tested: &mut Rules) -> Result<(), Fault> {
        for &(line, number, round) in self.headings.iter().filter(|heading| heading.0 < before) {
            if number != round as i64 {
                let [due, found] = [round as i64, number].map(|number| format!("Round {number}"));
                return Err(Fault::new(line, Rule::RoundsCounted, &due, &found));
            }
            tested.add(Rule::RoundsCounted);
        }
        match self.spare_heading.filter(|_| self.is_totalled()) {
            Some((line, number)) => {
                let fault = Fault::new(line, Rule::RoundsCounted, "", &format!("Round {number}"));
                Err(fault.with_facts("No deck is shuffled for it"))
            }
            None => Ok(()),
        }
    }
}

/// Whether the last of `marks` is the heading of round `number - 1`.
fn follows_heading(marks: &[Mark], number: i64) -> bool {
    let last = marks.last().map(|mark| &mark.content);
    matches!(last, Some(&Content::Round(last)) if last.checked_add(1) == Some(number))
}

/// Splits `marks` into games. The result always has at least one.
pub(super) fn split<'a>(marks: &'a [Mark<'a>]) -> Vec<&'a [Mark<'a>]> {
    let mut games = Vec::new();
    // `opening` is where the lines that lead up to the next deck begin.
    let (mut start, mut opening, mut heading) = (0, 0, None);
    let (mut dealt, mut totalled, mut won, mut created) = (false, false, false, false);
    for (index, mark) in marks.iter().enumerate() {
        match mark.content {
            Content::Players(_) | Content::Hand(..) => continue,
            Content::Created(_) => created = true,
            Content::Round(number) if follows_heading(&marks[..index], number) => {}
            Content::Round(number) => heading = Some(number),
            Content::Deck(_) => {
                let restarts = heading.map_or(won, |number| {
                    won && number < 1 || number == 1 && (totalled || created)
                });
                if dealt && restarts {
                    games.push(&marks[start..opening]);
                    start = opening;
                }
                (dealt, totalled, won) = (true, false, false);
            }
            Content::Totals(_) => totalled = true,
            Content::Winner(..) => won = totalled,
            Content::Deal(_) | Content::Scores(_) => {}
        }
        if !matches!(mark.content, Content::Created(_) | Content::Round(_)) {
            (opening, heading, created) = (index + 1, None, false);
        }
    }
    if won && (created || heading == Some(1)) {
        games.push(&marks[start..opening]);
        start = opening;
    }
    games.push(&marks[start..]);
    games
}
