use super::{Choice, Decision, Review};
use crate::engine::high_card::players::{Analysis, bits};
use crate::engine::high_card::{self, Card, HighCard};
use crate::engine::point_match::{self, EQUAL, Sitting, Strategy};
use crate::engine::{AnyGame, AnyMove, Playback, Record, Setup};

/// An estimated cost is noise unless it is this many standard errors. It is above the usual 2
/// because the best of several cards is flattered by being chosen, and deals are not independent.
const STANDARD_ERRORS: f64 = 4.0;
/// The least noise of an estimate, in hands: sampling can't show how wrong a guess at style is.
const LEAST_NOISE: f64 = 0.15;

/// Works out a [`Review`] a slice at a time.
#[derive(Debug)]
pub struct Reviewer {
    playback: Playback,
    round: usize,
    review: Review,
    /// The Tactics decision being weighed, with the hands already won as its prospect.
    weighing: Option<(Decision, Analysis)>,
}

impl Reviewer {
    /// Whether a game of this `setup` has decisions to review.
    pub fn applies_to(setup: &Setup) -> bool {
        match setup {
            Setup::Caesar(_) => false,
            Setup::PointMatch(game) => game.mode() == point_match::Mode::Challenge,
            Setup::HighCard(game) => game.mode().level().is_some(),
        }
    }

    /// Starts on `record`; in Tactics, on its `round`, from 1.
    pub fn new(record: &Record, round: usize) -> Self {
        let mut playback = Playback::new(record);
        while matches!(playback.game(), AnyGame::HighCard(game) if game.round() < round)
            && playback.step(record).is_some()
        {}
        Self {
            playback,
            round,
            review: Review::default(),
            weighing: None,
        }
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
            AnyGame::Caesar(_) => {}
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
            let judged = judge_bet(&strategy, &before, step, self.review.result, cursor);
            self.review.decisions.extend(judged);
        }
    }

    fn review_round(&mut self, record: &Record) -> Option<()> {
        if let Some((decision, analysis)) = &mut self.weighing {
            let finding = analysis.work()?;
            if finding.cost > 0.0 {
                decision.best = Choice::Card(finding.best);
            }
            decision.prospect += finding.value;
            decision.cost = finding.cost;
            decision.noise = finding.error.map(|e| LEAST_NOISE.max(STANDARD_ERRORS * e));
            self.review.decisions.push(*decision);
            self.weighing = None;
        }
        while let AnyGame::HighCard(before) = self.playback.game().clone() {
            let players = before.settings().players();
            let won = before.scores(self.round).get(before.your_seat());
            self.review.baseline = players.hands() as f64 / players.get() as f64;
            self.review.result = won.map_or(0.0, |&won| won.into());
            let cursor = self.playback.cursor();
            let step = before.to_play().and_then(|_| self.playback.step(record));
            match step {
                None => break,
                Some(AnyMove::HighCard(high_card::Move::Play(card))) => {
                    self.weighing = weigh_card(&before, card, cursor, self.review.result);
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

fn judge_bet(
    strategy: &Strategy,
    before: &Sitting,
    step: point_match::Move,
    chance_after: f64,
    cursor: usize,
) -> Option<Decision> {
    let prospect = strategy.chance(before);
    let cost = Some(prospect - chance_after).filter(|&cost| cost > EQUAL);
    let best_bet = || Choice::Bet(strategy.best_bet(before.money(), before.games_left()));
    let (chosen, best) = match step {
        point_match::Move::Bet(bet) => (Choice::Bet(bet), best_bet()),
        point_match::Move::Quit => (Choice::Quit, Choice::Roll),
        point_match::Move::Finish if cost.is_some() => (Choice::GiveUp, best_bet()),
        _ => return None,
    };
    Some(Decision {
        cursor,
        number: before.games().len() + 1,
        chosen,
        best: cost.map_or(chosen, |_| best),
        prospect,
        cost: cost.unwrap_or_default(),
        noise: None,
    })
}

/// Starts on the play of `card`, if it was yours and you had more than one.
fn weigh_card(
    before: &HighCard,
    card: Card,
    cursor: usize,
    won: f64,
) -> Option<(Decision, Analysis)> {
    let view = before.view(before.your_seat());
    if bits::hand(&view) & bits::bit(card) == 0 || view.cards().len() < 2 {
        return None;
    }
    let decision = Decision {
        cursor,
        number: view.plays().len() / view.players().get() + 1,
        chosen: Choice::Card(card),
        best: Choice::Card(card),
        prospect: won,
        cost: 0.0,
        noise: None,
    };
    let analysis = Analysis::new(&view, before.thought_stream(), Some(card));
    Some((decision, analysis))
}
