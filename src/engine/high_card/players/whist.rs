//! Perfect play for two, where nothing is hidden and the game is single-suit whist.
//!
//! Only the order of the cards matters, so a position is a word: a bit a card, lowest first, set
//! if the leader holds it, under a top bit that marks the length.

use super::{Finding, bits};
use crate::engine::high_card::View;

/// The largest hand that is solved.
const MOST_CARDS: usize = 12;
/// The positions that one slice may open.
const SLICE_POSITIONS: usize = 2000;
/// Five times the most positions that a solution opens.
const MEMO_BITS: u32 = 17;
const TRICK_BITS: u32 = 4;

#[derive(Debug)]
pub(crate) struct Whist {
    own: u64,
    theirs: u64,
    top: u64,
    candidates: u64,
    compared: u64,
    /// An open-addressed table of solved positions, each above its leader's tricks; 0 is free.
    memo: Vec<u32>,
    allowance: usize,
}

impl Whist {
    /// A solver for `view`, or `None` unless two are playing with few enough cards.
    pub(super) fn new(view: &View, compared: u64) -> Option<Self> {
        (view.players().get() == 2 && view.cards().len() <= MOST_CARDS).then(|| Self {
            own: bits::hand(view),
            theirs: bits::unseen(view),
            top: bits::top(view),
            candidates: bits::distinct(view),
            compared,
            memo: vec![0; 1 << MEMO_BITS],
            allowance: 0,
        })
    }

    /// Starts from the top each slice. What earlier slices solved is in the memo.
    pub(super) fn work(&mut self) -> Option<Finding> {
        self.allowance = SLICE_POSITIONS;
        // Among equals greedy's card is kept, which does better against weak play.
        let mut best = bits::greedy(self.own, self.top);
        let mut most = self.tricks_playing(best)?;
        for card in bits::each(self.candidates) {
            let tricks = self.tricks_playing(card)?;
            if tricks > most {
                (best, most) = (card, tricks);
            }
        }
        Some(Finding {
            best: bits::card(best),
            value: most.into(),
            cost: (most - self.tricks_playing(self.compared)?).into(),
            error: None,
        })
    }

    fn tricks_playing(&mut self, card: u64) -> Option<u32> {
        let live = self.own | self.theirs | self.top;
        let leaders = match self.top {
            0 => self.own,
            top => self.theirs | top,
        };
        let place = |card: u64| 1 << (live & (card - 1)).count_ones();
        let length = 1 << live.count_ones();
        let position = bits::each(leaders).fold(length, |word, card| word | place(card));
        match self.top {
            0 => self.leading(position, place(card)),
            top => {
                let conceded = self.after_trick(position, place(top), place(card))?;
                Some(self.own.count_ones() - conceded)
            }
        }
    }

    /// The leader's tricks with best play on both sides, or `None` if the slice runs out.
    fn solve(&mut self, position: u32) -> Option<u32> {
        if position == 1 {
            return Some(0);
        }
        let known = self.memo[self.slot(position)];
        if known != 0 {
            return Some(known & ((1 << TRICK_BITS) - 1));
        }
        self.allowance = self.allowance.checked_sub(1)?;
        let cards = position & card_bits(position);
        let (mut leads, mut most) = (cards & !(cards << 1), 0);
        while leads != 0 {
            let lead = lowest(leads);
            leads ^= lead;
            most = most.max(self.leading(position, lead)?);
        }
        let slot = self.slot(position);
        self.memo[slot] = position << TRICK_BITS | most;
        Some(most)
    }

    /// The follower need only try their lowest card and their lowest winner.
    fn leading(&mut self, position: u32, lead: u32) -> Option<u32> {
        let followers = !position & card_bits(position);
        let low = self.after_trick(position, lead, lowest(followers))?;
        match lowest(followers & lead.wrapping_neg()) {
            0 => Some(low),
            winner => Some(low.min(self.after_trick(position, lead, winner)?)),
        }
    }

    fn after_trick(&mut self, position: u32, lead: u32, answer: u32) -> Option<u32> {
        let rest = without(without(position, lead.max(answer)), lead.min(answer));
        Some(if lead > answer {
            1 + self.solve(rest)?
        } else {
            let tricks = (31 - rest.leading_zeros()) / 2;
            tricks - self.solve(rest ^ card_bits(rest))?
        })
    }

    #[inline(always)]
    fn slot(&self, position: u32) -> usize {
        let mut slot = (position.wrapping_mul(0x9e37_79b1) >> (32 - MEMO_BITS)) as usize;
        while self.memo[slot] != 0 && self.memo[slot] >> TRICK_BITS != position {
            slot = (slot + 1) % (1 << MEMO_BITS);
        }
        slot
    }
}

#[inline(always)]
fn lowest(set: u32) -> u32 {
    set & set.wrapping_neg()
}

#[inline(always)]
fn card_bits(position: u32) -> u32 {
    (u32::MAX >> 1) >> position.leading_zeros()
}

/// Closes the gap that `card` leaves.
#[inline(always)]
fn without(position: u32, card: u32) -> u32 {
    (position & (card - 1)) | ((position >> 1) & card.wrapping_neg())
}
