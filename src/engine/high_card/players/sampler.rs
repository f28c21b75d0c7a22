//! Samples deals of the unseen cards that are consistent with how the opponents have played.

use super::bits;
use super::opponents::{Opponent, estimate};
use crate::engine::Stream;
use crate::engine::high_card::View;

/// The number of deals sampled before each opponent's style (greedy or random) is drawn again.
const DEALS_PER_STYLE: usize = 16;
/// Extra shuffling passes after new styles are drawn, to move cards out of hands that can't hold
/// them.
const SETTLING_PASSES: usize = 6;

/// One seat's cards and style in a sampled deal.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Seat {
    pub hand: u64,
    pub greedy: bool,
    /// The index of this seat's first card in [`DealSampler::cards`]. A random player plays its cards in
    /// that order.
    pub first: usize,
}

/// Generates deals that the viewer can't rule out, each by shuffling the previous one.
#[derive(Debug)]
pub(crate) struct DealSampler {
    pub seats: Vec<Seat>,
    /// The unseen cards: seat by seat, then those not dealt.
    pub cards: Vec<u64>,
    /// For each index in `cards`, the seat that holds that card.
    owners: Vec<usize>,
    /// For each index in `cards`, the set of cards that its seat can't hold.
    excluded: Vec<u64>,
    opponents: Vec<Opponent>,
    deals: usize,
    stream: Stream,
}

impl DealSampler {
    pub(super) fn new(view: &View, stream: Stream) -> Self {
        let mut seats = vec![Seat::default(); view.players().get()];
        let mut owners = Vec::new();
        for (index, seat) in seats.iter_mut().enumerate() {
            let has_played = view.table().iter().any(|play| play.seat() == index);
            seat.first = owners.len();
            if index != view.seat() {
                let held = view.cards().len() - usize::from(has_played);
                owners.resize(seat.first + held, index);
            }
        }
        let cards: Vec<u64> = bits::each(bits::unseen(view)).collect();
        Self {
            seats,
            excluded: vec![0; cards.len()],
            cards,
            owners,
            opponents: estimate(view),
            deals: 0,
            stream,
        }
    }

    /// Samples the next deal. The viewer's own hand is left empty.
    pub(super) fn next_deal(&mut self) {
        if self.deals.is_multiple_of(DEALS_PER_STYLE) {
            self.draw_styles();
            for _ in 0..SETTLING_PASSES {
                self.shuffle();
            }
        }
        self.deals += 1;
        self.shuffle();
        for seat in &mut self.seats {
            seat.hand = 0;
        }
        for place in 0..self.owners.len() {
            self.seats[self.owners[place]].hand |= self.cards[place];
        }
    }

    fn draw_styles(&mut self) {
        const STEPS: u32 = 1 << 20;
        for (seat, opponent) in self.seats.iter_mut().zip(&self.opponents) {
            seat.greedy = f64::from(self.stream.below(STEPS)) < opponent.greedy * f64::from(STEPS);
        }
        for (excluded, &owner) in self.excluded.iter_mut().zip(&self.owners) {
            let greedy = self.seats[owner].greedy;
            *excluded = if greedy { !self.opponents[owner].possible } else { 0 };
        }
    }

    /// Swaps each card with a random other card, unless that would put more cards in hands that
    /// can't hold them.
    fn shuffle(&mut self) {
        let (cards, excluded) = (&mut self.cards[..], &self.excluded[..]);
        let (mut word, mut place) = (0, 0);
        while place < cards.len() {
            // Sixteen random bits for each swap are uniform enough here, and need a quarter as many
            // calls to the generator.
            word = if place % 4 == 0 { self.stream.word() } else { word >> 16 };
            let other = ((word & 0xffff) as usize * cards.len()) >> 16;
            let (here, there) = (cards[place], cards[other]);
            let before = (excluded[place] & here != 0) as u8 + (excluded[other] & there != 0) as u8;
            let after = (excluded[place] & there != 0) as u8 + (excluded[other] & here != 0) as u8;
            if after <= before {
                (cards[place], cards[other]) = (there, here);
            }
            place += 1;
        }
    }
}
