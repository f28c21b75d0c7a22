//! The computer players of Tactics. They see a [`View`] and nothing else.

pub(crate) mod bits;
mod finding;
mod playout;
mod reading;
mod redeal;
mod search;
mod whist;
pub(crate) mod whist_rule;

use super::{Card, Level, View};
use crate::engine::Stream;
pub(crate) use finding::Finding;
use search::Search;

/// Goes up whenever a computer player's choices change. Records and pars keep it.
pub const REVISION: u32 = 2;

/// A computer player choosing one card.
///
/// It works in slices that are counted, not timed, so it plays the same on every device.
#[derive(Debug)]
pub struct Thinker(Plan);

#[derive(Debug)]
enum Plan {
    Decided(Card),
    Weighing(Analysis),
}

impl Thinker {
    pub(super) fn new(level: Level, view: &View, mut stream: Stream) -> Self {
        let has_choice = bits::distinct(view).count_ones() > 1;
        Self(match level {
            Level::Casual => Plan::Decided(view.cards[stream.index(view.cards.len())]),
            Level::Sharp if has_choice => Plan::Weighing(Analysis::new(view, stream, None)),
            Level::Steady | Level::Sharp => Plan::Decided(bits::greedy_card(view)),
        })
    }

    /// Does one slice of work, a millisecond or two, and returns the card once it is chosen.
    pub fn think(&mut self) -> Option<Card> {
        match &mut self.0 {
            Plan::Decided(card) => Some(*card),
            Plan::Weighing(analysis) => analysis.work().map(|finding| finding.best),
        }
    }

    /// Thinks to the end and returns the card.
    pub fn decide(&mut self) -> Card {
        loop {
            if let Some(card) = self.think() {
                return card;
            }
        }
    }

    /// How many playouts it has made, for benchmarks.
    pub(crate) fn playouts(&self) -> usize {
        match &self.0 {
            Plan::Weighing(Analysis::Estimated(search)) => search.playouts(),
            _ => 0,
        }
    }
}

/// Sharp's weighing of a position, which the coach shares.
#[derive(Debug)]
pub(crate) enum Analysis {
    Exact(Finding),
    Estimated(Box<Search>),
}

impl Analysis {
    /// Weighs the cards in `view`, and sets `compared` (or else greedy's card) against the best.
    pub(crate) fn new(view: &View, stream: Stream, compared: Option<Card>) -> Self {
        let greedy = bits::greedy_card(view);
        let compared = bits::standing_for(view, compared.unwrap_or(greedy));
        match view.players().get() {
            2 => Self::Exact(whist::solve(view, compared)),
            _ => Self::Estimated(Box::new(Search::new(view, stream, compared))),
        }
    }

    /// Does one slice of work, and returns the finding once there is one.
    pub(crate) fn work(&mut self) -> Option<Finding> {
        match self {
            Self::Exact(finding) => Some(*finding),
            Self::Estimated(search) => search.work(),
        }
    }
}
