//! Simulates a sampled deal of Tactics to the end of the round. The search spends nearly all its time here.

use super::bits::{self, greedy, lowest};
use super::sampler::{DealSampler, Seat};
use super::search::Simulation;
use crate::engine::high_card::View;

/// The starting point of each simulation: the current hand as the viewer sees it. The viewer is the
/// player who is choosing a card.
#[derive(Debug)]
pub(crate) struct Playout {
    viewer: usize,
    hand: u64,
    top: u64,
    winning: usize,
    still_to_play: usize,
    /// A buffer that is reused to avoid an allocation in each simulation.
    seats: Vec<Seat>,
}

impl Playout {
    pub(crate) fn new(view: &View) -> Self {
        Self {
            viewer: view.seat(),
            hand: bits::hand(view),
            top: bits::top(view),
            winning: view.best_on_table().map_or(0, |play| play.seat()),
            still_to_play: view.still_to_play(),
            seats: vec![Default::default(); view.players().get()],
        }
    }
}

impl Simulation for Playout {
    /// Returns how many hands the viewer wins.
    fn value(&mut self, deal: &DealSampler, opening: u64) -> i32 {
        let (seats, viewer) = (&mut self.seats[..], self.viewer);
        seats.copy_from_slice(&deal.seats);
        // Count the consecutive non-greedy seats that follow the viewer.
        let mut harmless = 0;
        while harmless + 1 < seats.len() && !seats[(viewer + 1 + harmless) % seats.len()].greedy {
            harmless += 1;
        }
        let mut own = self.hand ^ opening;
        let (mut top, mut winning) = (self.top, self.winning);
        if opening > top {
            (top, winning) = (opening, viewer);
        }
        let (mut turn, mut waiting, mut won) = (viewer + 1, self.still_to_play, 0);
        loop {
            while waiting > 0 {
                waiting -= 1;
                if turn == seats.len() {
                    turn = 0;
                }
                let card = if turn == viewer {
                    let card = if waiting <= harmless {
                        greedy(own, top)
                    } else {
                        before_greedy(own, top, seats, viewer, waiting)
                    };
                    own ^= card;
                    card
                } else if seats[turn].greedy {
                    let card = greedy(seats[turn].hand, top);
                    seats[turn].hand ^= card;
                    card
                } else {
                    seats[turn].first += 1;
                    let card = deal.cards[seats[turn].first - 1];
                    seats[turn].hand ^= card;
                    card
                };
                if card > top {
                    (top, winning) = (card, turn);
                }
                turn += 1;
            }
            won += (winning == viewer) as i32;
            if own == 0 {
                return won;
            }
            (turn, waiting, top) = (winning, seats.len(), 0);
        }
    }
}

/// Chooses the viewer's card when a greedy player plays later in the hand and will beat it if they
/// can.
///
/// Early in the round it is best to give up such hands. With two cards left, the viewer plays one
/// that no later player can beat, if they have one.
#[inline(always)]
fn before_greedy(own: u64, top: u64, seats: &[Seat], viewer: usize, waiting: usize) -> u64 {
    if own.count_ones() != 2 {
        return lowest(own);
    }
    let rivals =
        (1..waiting + 1).fold(top, |set, after| set | seats[(viewer + after) % seats.len()].hand);
    greedy(own, 1 << (63 - (rivals | 1).leading_zeros()))
}
