//! Plays a guessed deal to the end of the round. Nearly all of sharp's time is spent here.

use super::bits::{self, greedy, lowest};
use super::redeal::{Redeal, Seat};
use crate::engine::high_card::View;

/// The hand in progress, as the viewer finds it.
#[derive(Debug)]
pub(super) struct Playout {
    viewer: usize,
    hand: u64,
    top: u64,
    winning: usize,
    still_to_play: usize,
    /// Scratch space, kept to save an allocation a playout.
    seats: Vec<Seat>,
}

impl Playout {
    pub(super) fn new(view: &View) -> Self {
        Self {
            viewer: view.seat(),
            hand: bits::hand(view),
            top: bits::top(view),
            winning: view.best_on_table().map_or(0, |play| play.seat()),
            still_to_play: view.still_to_play(),
            seats: vec![Default::default(); view.players().get()],
        }
    }

    /// The hands that the viewer wins in `deal`, starting with the card `opening`.
    pub(super) fn hands_won(&mut self, deal: &Redeal, opening: u64) -> u32 {
        let (seats, viewer) = (&mut self.seats[..], self.viewer);
        seats.copy_from_slice(&deal.seats);
        // How many seats after the viewer's come before the first greedy one.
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
            won += (winning == viewer) as u32;
            if own == 0 {
                return won;
            }
            (turn, waiting, top) = (winning, seats.len(), 0);
        }
    }
}

/// The viewer's card when a greedy player is still to come, and will beat whatever they can.
///
/// Early on it is best to let such hands go. Of the last two cards, one that holds is played.
#[inline(always)]
fn before_greedy(own: u64, top: u64, seats: &[Seat], viewer: usize, waiting: usize) -> u64 {
    if own.count_ones() != 2 {
        return lowest(own);
    }
    let rivals =
        (1..waiting + 1).fold(top, |set, after| set | seats[(viewer + after) % seats.len()].hand);
    greedy(own, 1 << (63 - (rivals | 1).leading_zeros()))
}
