//! Who wins a hand and a game.

use super::Card;

/// A card that a seat has played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Play {
    seat: u8,
    card: Card,
}

impl Play {
    pub(crate) fn new(seat: usize, card: Card) -> Self {
        let seat = seat as u8;
        Self { seat, card }
    }

    /// The seat, from 0.
    pub fn seat(self) -> usize {
        self.seat.into()
    }

    /// The card.
    pub fn card(self) -> Card {
        self.card
    }
}

/// The play with the highest card in `hand`, or `None` if it is empty.
pub fn who_wins(hand: &[Play]) -> Option<Play> {
    hand.iter().copied().max_by_key(|play| play.card)
}

/// Returns the seats with the highest of `totals`, in seat order. A tie gives several winners.
pub fn declare_winner(totals: &[u32]) -> Vec<usize> {
    let highest = totals.iter().max();
    let wins = |&seat: &usize| totals.get(seat) == highest;
    (0..totals.len()).filter(wins).collect()
}
