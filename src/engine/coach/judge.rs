use super::{Choice, Decision, games};
use crate::engine::Playback;

/// Compares one choice with the best choice, in short steps so that the page stays responsive.
///
/// The choice need not be the one that was made. The result is the [`Decision`] that a review would
/// contain if it had been, which lets a player try a position again.
pub struct Judge(Box<dyn FnMut() -> Option<Decision>>);

impl Judge {
    /// Starts judging `choice` at the cursor of `playback`. Returns `None` if that choice is not
    /// allowed there, or if the game has no coach.
    pub fn new(playback: &Playback, choice: Choice) -> Option<Self> {
        games::start_judging(playback, choice)
    }

    /// Wraps a game's `step` function, which [`work`](Self::work) calls.
    pub(crate) fn from_steps(step: impl FnMut() -> Option<Decision> + 'static) -> Self {
        Self(Box::new(step))
    }

    /// Does one step of the work. Returns the decision when it is ready, and `None` until then.
    pub fn work(&mut self) -> Option<Decision> {
        (self.0)()
    }
}
