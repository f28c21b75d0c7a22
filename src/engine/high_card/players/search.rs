//! Monte Carlo search: simulates each candidate card in many sampled deals, and picks the card with
//! the best average.

use super::bits;
use super::evaluation::Evaluation;
use super::sampler::DealSampler;
use crate::engine::Stream;
use crate::engine::high_card::View;
use std::panic::{RefUnwindSafe, UnwindSafe};

/// The work budgets for a whole move and for one step, counted in cards simulated or shuffled.
const MOVE_WORK: usize = 600_000;
const STEP_WORK: usize = 100_000;
const MOST_DEALS: usize = 2000;

/// Plays sampled deals to the end of the round, by the rules of one mode. The marker traits are
/// those that the public `Thinker` has.
pub(crate) trait Simulation:
    std::fmt::Debug + Send + Sync + UnwindSafe + RefUnwindSafe
{
    /// What the player who is choosing gains in `deal` if they play the card `opening` now.
    fn value(&mut self, deal: &DealSampler, opening: u64) -> i32;
}

#[derive(Debug)]
pub(crate) struct MonteCarlo {
    sampler: DealSampler,
    simulation: Box<dyn Simulation>,
    candidates: Vec<Candidate>,
    compared: usize,
    greedy: usize,
    deals_done: usize,
    deals_wanted: usize,
    deals_per_step: usize,
}

#[derive(Debug, Default)]
struct Candidate {
    card: u64,
    latest: i32,
    total: i32,
    /// The sum over all deals of the squared difference from the compared card's result. It gives
    /// the standard error.
    squared_gaps: u32,
}

impl MonteCarlo {
    /// Starts a search of `view` that also measures how much worse `compared` is than the best
    /// card.
    pub(super) fn new(
        view: &View,
        simulation: Box<dyn Simulation>,
        stream: Stream,
        compared: u64,
    ) -> Self {
        let distinct = bits::distinct(view);
        let candidate = |card| Candidate { card, ..Candidate::default() };
        let candidates: Vec<Candidate> = bits::each(distinct).map(candidate).collect();
        let place = |card: u64| (distinct & (card - 1)).count_ones() as usize;
        let work_per_deal = view.cards().len() * view.players().get() * (candidates.len() + 2);
        Self {
            sampler: DealSampler::new(view, stream),
            simulation,
            candidates,
            compared: place(compared),
            greedy: place(bits::bit(bits::greedy_card(view))),
            deals_done: 0,
            deals_wanted: (MOVE_WORK / work_per_deal).min(MOST_DEALS),
            deals_per_step: STEP_WORK / work_per_deal,
        }
    }

    pub(super) fn playouts(&self) -> usize {
        self.deals_done * self.candidates.len()
    }

    pub(super) fn work(&mut self) -> Option<Evaluation> {
        let until = (self.deals_done + self.deals_per_step).min(self.deals_wanted);
        while self.deals_done < until {
            self.sampler.next_deal();
            for candidate in &mut self.candidates {
                candidate.latest = self.simulation.value(&self.sampler, candidate.card);
            }
            let compared = self.candidates[self.compared].latest;
            for candidate in &mut self.candidates {
                let gap = candidate.latest.abs_diff(compared);
                candidate.total += candidate.latest;
                candidate.squared_gaps += gap * gap;
            }
            self.deals_done += 1;
        }
        (self.deals_done == self.deals_wanted).then(|| self.evaluation())
    }

    fn evaluation(&self) -> Evaluation {
        // On a tie, prefer the greedy card, which does better against weak opponents.
        let mut best = &self.candidates[self.greedy];
        for candidate in &self.candidates {
            if candidate.total > best.total {
                best = candidate;
            }
        }
        let deals = self.deals_done as f64;
        let cost = f64::from(best.total - self.candidates[self.compared].total) / deals;
        let variance = (f64::from(best.squared_gaps) / deals - cost * cost).max(0.0);
        Evaluation {
            best: bits::card(best.card),
            value: f64::from(best.total) / deals,
            cost,
            error: Some((variance / deals).sqrt()),
        }
    }
}
