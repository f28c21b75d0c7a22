//! The computer players of Tactics. They receive only a [`View`], so they can't see hidden cards.
//!
//! The casual player is random, and the steady player is "greedy": it plays its lowest card that
//! beats the hand so far, or else its lowest card. The sharp player solves two-player games
//! exactly. With more players it uses Monte Carlo search.

pub(crate) mod bits;
mod evaluation;
mod opponents;
mod playout;
mod sampler;
mod search;
mod whist;
pub(crate) mod whist_rule;

use super::{Card, Level, View};
use crate::engine::Stream;
pub(crate) use evaluation::Evaluation;
pub(super) use playout::Playout;
pub(crate) use sampler::DealSampler;
use search::MonteCarlo;
pub(crate) use search::Simulation;

/// The version of the computer players. It increases whenever their choices change, and is stored
/// with records and pars.
pub const REVISION: u32 = 2;

/// A computer player choosing one card.
///
/// It works in short steps. Each does a fixed amount of work rather than running for a fixed time,
/// so the choice is the same on every device.
#[derive(Debug)]
pub struct Thinker(Plan);

#[derive(Debug)]
enum Plan {
    Decided(Card),
    Searching(Analysis),
}

impl Thinker {
    pub(super) fn new(level: Level, view: &View, mut stream: Stream) -> Self {
        let has_choice = bits::distinct(view).count_ones() > 1;
        Self(match level {
            Level::Casual => Plan::Decided(view.cards[stream.index(view.cards.len())]),
            Level::Sharp if has_choice => Plan::Searching(Analysis::new(view, stream, None)),
            Level::Steady | Level::Sharp => Plan::Decided(bits::greedy_card(view)),
        })
    }

    /// A player who has chosen `card`.
    pub(super) fn decided(card: Card) -> Self {
        Self(Plan::Decided(card))
    }

    /// A player who chooses from `view` the card that does best in the `simulation`.
    pub(super) fn searching(
        view: &View,
        simulation: Box<dyn Simulation>,
        stream: Stream,
        compared: u64,
    ) -> Self {
        let search = MonteCarlo::new(view, simulation, stream, compared);
        Self(Plan::Searching(Analysis::Estimated(Box::new(search))))
    }

    /// Does one step of the search, which takes a millisecond or two. Returns the card when it is
    /// chosen, and `None` until then.
    pub fn think(&mut self) -> Option<Card> {
        match &mut self.0 {
            Plan::Decided(card) => Some(*card),
            Plan::Searching(analysis) => analysis.work().map(|evaluation| evaluation.best),
        }
    }

    /// Runs the search to completion and returns the chosen card.
    pub fn decide(&mut self) -> Card {
        loop {
            if let Some(card) = self.think() {
                return card;
            }
        }
    }

    /// The number of rounds simulated so far, for benchmarks.
    pub(crate) fn playouts(&self) -> usize {
        match &self.0 {
            Plan::Searching(Analysis::Estimated(search)) => search.playouts(),
            _ => 0,
        }
    }
}

/// The sharp player's analysis of a position. The coach uses it too.
#[derive(Debug)]
pub(crate) enum Analysis {
    Exact(Evaluation),
    Estimated(Box<MonteCarlo>),
}

impl Analysis {
    /// Starts analysing the cards in `view`. The result includes how much worse `compared` is than
    /// the best card. Without `compared`, the greedy card is used.
    pub(crate) fn new(view: &View, stream: Stream, compared: Option<Card>) -> Self {
        let greedy = bits::greedy_card(view);
        let compared = bits::equivalent(view, compared.unwrap_or(greedy));
        if view.players().get() == 2 {
            return Self::Exact(whist::solve(view, compared));
        }
        let simulation = view.scoring.variant().simulation(view);
        Self::Estimated(Box::new(MonteCarlo::new(view, simulation, stream, compared)))
    }

    /// Does one step of the work, and returns the result when it is ready.
    pub(crate) fn work(&mut self) -> Option<Evaluation> {
        match self {
            Self::Exact(evaluation) => Some(*evaluation),
            Self::Estimated(search) => search.work(),
        }
    }
}
