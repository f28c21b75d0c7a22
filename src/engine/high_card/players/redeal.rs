//! Guesses at the unseen cards, in keeping with how the others have played.

use super::bits;
use super::reading::{Reading, read};
use crate::engine::Stream;
use crate::engine::high_card::View;

/// Deals made before the others' styles are drawn again.
const DEALS_PER_STYLE: usize = 16;
/// Passes that let the cards settle into new styles' limits.
const SETTLING_PASSES: usize = 6;

/// One guess at a seat.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Seat {
    pub hand: u64,
    pub greedy: bool,
    /// Where its cards start in [`Redeal::cards`], which is the order a random player plays them in.
    pub first: usize,
}

/// A walk through the deals that the viewer can't rule out.
#[derive(Debug)]
pub(super) struct Redeal {
    pub seats: Vec<Seat>,
    /// The unseen cards: seat by seat, then those not dealt.
    pub cards: Vec<u64>,
    /// The seat that has each place in `cards`.
    owners: Vec<usize>,
    /// The cards that may not lie in each place.
    barred: Vec<u64>,
    readings: Vec<Reading>,
    deals: usize,
    stream: Stream,
}

impl Redeal {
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
            barred: vec![0; cards.len()],
            cards,
            owners,
            readings: read(view),
            deals: 0,
            stream,
        }
    }

    /// Moves on to another deal. The viewer's own hand is left empty.
    pub(super) fn next_deal(&mut self) {
        if self.deals.is_multiple_of(DEALS_PER_STYLE) {
            self.draw_styles();
            for _ in 0..SETTLING_PASSES {
                self.mix();
            }
        }
        self.deals += 1;
        self.mix();
        for seat in &mut self.seats {
            seat.hand = 0;
        }
        for place in 0..self.owners.len() {
            self.seats[self.owners[place]].hand |= self.cards[place];
        }
    }

    fn draw_styles(&mut self) {
        const STEPS: u32 = 1 << 20;
        for (seat, reading) in self.seats.iter_mut().zip(&self.readings) {
            seat.greedy = f64::from(self.stream.below(STEPS)) < reading.greedy * f64::from(STEPS);
        }
        for (barred, &owner) in self.barred.iter_mut().zip(&self.owners) {
            let greedy = self.seats[owner].greedy;
            *barred = if greedy { !self.readings[owner].possible } else { 0 };
        }
    }

    /// Offers each card a swap with another, made unless it leaves more cards where they can't be.
    fn mix(&mut self) {
        let (cards, barred) = (&mut self.cards[..], &self.barred[..]);
        let (mut word, mut place) = (0, 0);
        while place < cards.len() {
            // Sixteen bits a draw are even enough for a guess, and a quarter of the work.
            word = if place % 4 == 0 { self.stream.word() } else { word >> 16 };
            let other = ((word & 0xffff) as usize * cards.len()) >> 16;
            let (here, there) = (cards[place], cards[other]);
            let before = (barred[place] & here != 0) as u8 + (barred[other] & there != 0) as u8;
            let after = (barred[place] & there != 0) as u8 + (barred[other] & here != 0) as u8;
            if after <= before {
                (cards[place], cards[other]) = (there, here);
            }
            place += 1;
        }
    }
}
