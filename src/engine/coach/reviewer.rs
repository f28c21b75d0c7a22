use super::{Review, games};
use crate::engine::Record;

/// Does one step of a game's review, adding to the review so far. Returns whether it is complete.
type Step = dyn FnMut(&Record, &mut Review) -> bool;

/// Computes a [`Review`] in short steps, so that the page stays responsive.
pub struct Reviewer {
    review: Review,
    step: Box<Step>,
}

impl Reviewer {
    /// Starts reviewing your decisions in `record`. In a game with rounds, only `round` is reviewed,
    /// counting from 1.
    pub fn new(record: &Record, round: usize) -> Self {
        games::start_review(record, round, None)
    }

    /// Like [`new`](Self::new), but reviews the player in `seat`, counting from 0.
    pub fn of_seat(record: &Record, round: usize, seat: usize) -> Self {
        games::start_review(record, round, Some(seat))
    }

    /// Wraps a game's `step` function, which [`work`](Self::work) calls.
    pub(crate) fn from_steps(step: impl FnMut(&Record, &mut Review) -> bool + 'static) -> Self {
        Self { review: Review::default(), step: Box::new(step) }
    }

    /// Does one step of the work on `record`, which must be the one that the review started with.
    /// Returns the review when it is complete, and `None` until then.
    pub fn work(&mut self, record: &Record) -> Option<&Review> {
        (self.step)(record, &mut self.review).then_some(&self.review)
    }
}
