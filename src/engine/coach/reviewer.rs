use super::decision::Choice;
use super::judge::{self, CardCase};
use super::review::Review;
use crate::engine::high_card;
use crate::engine::point_match::{self, Strategy};
use crate::engine::{AnyGame, AnyMove, Playback, Record, Setup};

/// Works out a [`Review`] a slice at a time.
#[derive(Debug)]
pub struct Reviewer {
    playback: Playback,
    round: usize,
    /// The seat whose cards are judged, if not yours.
    seat: Option<usize>,
    review: Review,
    weighing: Option<CardCase>,
}

impl Reviewer {
    /// Whether a game of this `setup` has decisions to review.
    pub fn applies_to(setup: &Setup) -> bool {
        match setup {
            Setup::PointMatch(game) => game.mode() == point_match::Mode::Challenge,
            Setup::HighCard(game) => game.mode().level().is_some(),
            _ => false,
        }
    }

    /// Starts on your play in `record`; in Tactics, on its `round`, from 1.
    pub fn new(record: &Record, round: usize) -> Self {
        let mut playback = Playback::new(record);
        while matches!(playback.game(), AnyGame::HighCard(game) if game.round() < round)
            && playback.step(record).is_some()
        {}
        Self { playback, round, seat: None, review: Review::default(), weighing: None }
    }

    /// Starts on the cards that `seat`, from 0, played in that `round` of Tactics in `record`.
    pub fn of_seat(record: &Record, round: usize, seat: usize) -> Self {
        Self { seat: Some(seat), ..Self::new(record, round) }
    }

    /// How many decisions have been judged.
    pub fn judged(&self) -> usize {
        self.review.decisions.len()
    }

    /// Does one slice of work on `record`, and returns the review once it is whole.
    pub fn work(&mut self, record: &Record) -> Option<&Review> {
        match record.game() {
            AnyGame::PointMatch(_) => self.review_challenge(record),
            AnyGame::HighCard(_) => self.review_round(record)?,
            _ => {}
        }
        Some(&self.review)
    }

    fn review_challenge(&mut self, record: &Record) {
        let strategy = Strategy::solve();
        while let AnyGame::PointMatch(before) = self.playback.game().clone()
            && let cursor = self.playback.cursor()
            && let Some(AnyMove::PointMatch(step)) = self.playback.step(record)
            && let AnyGame::PointMatch(after) = self.playback.game()
        {
            if cursor == 0 {
                self.review.baseline = strategy.chance(&before);
            }
            self.review.result = strategy.chance(after);
            let chosen = match step {
                point_match::Move::Bet(bet) => Choice::Bet(bet),
                point_match::Move::Quit => Choice::Quit,
                point_match::Move::Finish => Choice::GiveUp,
                _ => continue,
            };
            let judged = judge::in_challenge(&strategy, &before, cursor, chosen);
            self.review.decisions.extend(judged);
        }
    }

    fn review_round(&mut self, record: &Record) -> Option<()> {
        if let Some(case) = &mut self.weighing {
            self.review.decisions.push(case.work()?);
            self.weighing = None;
        }
        while let AnyGame::HighCard(before) = self.playback.game().clone() {
            let players = before.settings().players();
            let seat = self.seat.unwrap_or(before.your_seat());
            let won = before.scores(self.round).get(seat);
            self.review.baseline = players.hands() as f64 / players.get() as f64;
            self.review.result = won.map_or(0.0, |&won| won.into());
            let cursor = self.playback.cursor();
            let step = before.to_play().and_then(|_| self.playback.step(record));
            match step {
                None => break,
                Some(AnyMove::HighCard(high_card::Move::Play(card)))
                    if before.to_play() == Some(seat) && before.view(seat).cards().len() > 1 =>
                {
                    self.weighing = CardCase::new(&before, cursor, card);
                }
                Some(_) => {}
            }
            if self.weighing.is_some() {
                return None;
            }
        }
        Some(())
    }
}
