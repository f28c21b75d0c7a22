//! Compares the cards that a player chose with the sharp player's choices.

use crate::engine::coach::{Choice, Decision, Judge, Review, Reviewer};
use crate::engine::high_card::players::{Analysis, Evaluation, bits};
use crate::engine::high_card::{Card, HighCard, Move, View};
use crate::engine::{AnyGame, AnyMove, Playback, Record};

/// An estimated cost only counts as a mistake above this many standard errors. This is more than
/// the usual 2, because taking the best of several estimates overstates it, and because the sampled
/// deals are not independent.
const STANDARD_ERRORS: f64 = 4.0;

/// Starts judging `choice` in `game`, which is the state after `cursor` moves. Returns `None` unless
/// it is a card that the current player can choose.
pub(crate) fn start_judging(game: &HighCard, cursor: usize, choice: Choice) -> Option<Judge> {
    let Choice::Card(card) = choice else { return None };
    let mut comparison = CardComparison::new(game, cursor, card)?;
    Some(Judge::from_steps(move || comparison.work()))
}

/// Starts reviewing the cards that `seat` played in `round` of `record`. `None` means your seat.
pub(crate) fn start_review(record: &Record, round: usize, seat: Option<usize>) -> Reviewer {
    let mut playback = Playback::new(record);
    while matches!(playback.game(), AnyGame::HighCard(game) if game.round() < round)
        && playback.step(record).is_some()
    {}
    let mut state = RoundReview { playback, round, seat, comparison: None };
    Reviewer::from_steps(move |record, review| state.work(record, review))
}

/// A review of one round that is in progress.
struct RoundReview {
    playback: Playback,
    round: usize,
    seat: Option<usize>,
    /// The card that is being analysed, if any.
    comparison: Option<CardComparison>,
}

impl RoundReview {
    /// Does one step of the work, adding to `review`. Returns whether the review is complete.
    fn work(&mut self, record: &Record, review: &mut Review) -> bool {
        if let Some(comparison) = &mut self.comparison {
            let Some(decision) = comparison.work() else { return false };
            review.decisions.push(decision);
            self.comparison = None;
        }
        while let AnyGame::HighCard(before) = self.playback.game().clone() {
            let players = before.settings().players();
            let seat = self.seat.unwrap_or(before.your_seat());
            review.baseline =
                f64::from(before.variant().points_in_a_round(&before)) / players.get() as f64;
            review.result = before.variant().round_points(&before, self.round, seat).into();
            let cursor = self.playback.cursor();
            let step = before.to_play().and_then(|_| self.playback.step(record));
            match step {
                None => break,
                Some(AnyMove::HighCard(Move::Play(card)))
                    if before.to_play() == Some(seat) && before.view(seat).cards().len() > 1 =>
                {
                    self.comparison = CardComparison::new(&before, cursor, card);
                }
                Some(_) => {}
            }
            if self.comparison.is_some() {
                return false;
            }
        }
        true
    }
}

/// The comparison of one card with the best card, which may take several steps.
#[derive(Debug)]
struct CardComparison {
    view: View,
    card: Card,
    cursor: usize,
    hinted: bool,
    points: i32,
    analysis: Analysis,
}

impl CardComparison {
    /// Starts on `card`, played after `cursor` moves. Returns `None` if the current player can't
    /// choose that card.
    fn new(game: &HighCard, cursor: usize, card: Card) -> Option<Self> {
        let view = game.view(game.to_play()?);
        if bits::hand(&view) & bits::bit(card) == 0 {
            return None;
        }
        Some(Self {
            card,
            cursor,
            hinted: game.hint_showing(),
            points: game.variant().round_points(game, game.round(), view.seat()),
            analysis: Analysis::new(&view, game.search_stream(), Some(card)),
            view,
        })
    }

    fn work(&mut self) -> Option<Decision> {
        let Evaluation { best, value, cost, error } = self.analysis.work()?;
        let variant = self.view.scoring.variant();
        let mistake = variant.mistake(&self.view, self.card, best);
        let noise = error.map(|error| variant.least_noise().max(STANDARD_ERRORS * error));
        Some(Decision {
            cursor: self.cursor,
            number: self.view.plays().len() / self.view.players().get() + 1,
            chosen: Choice::Card(self.card),
            best: Choice::Card(if cost > 0.0 { best } else { self.card }),
            prospect: f64::from(self.points) + value,
            cost,
            noise,
            mistake: mistake.filter(|_| cost > noise.unwrap_or_default()),
            hinted: self.hinted,
        })
    }
}
