use crate::engine::high_card::players::bits;
use crate::engine::high_card::{Card, View};

/// What could still beat a card in the current hand, as far as its player knows.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Threat {
    /// The unseen cards that beat it.
    pub higher: u32,
    /// The players still to play.
    pub players: usize,
}

impl Threat {
    /// The threat to `card`, if it is played next in `view`.
    pub(super) fn to(card: Card, view: &View) -> Self {
        Self {
            higher: (bits::unseen(view) & bits::from(bits::bit(card))).count_ones(),
            players: view.still_to_play(),
        }
    }

    /// Returns whether the card can no longer be beaten.
    pub(super) fn is_empty(self) -> bool {
        self.higher == 0 || self.players == 0
    }

    /// Returns whether a later player holds a higher card in more than half of the possible deals
    /// of the cards that are unseen in `view`.
    pub(super) fn is_likely(self, view: &View) -> bool {
        let unseen = f64::from(bits::unseen(view).count_ones());
        let held = (self.players * view.cards().len()) as f64;
        let lies_elsewhere = |placed| {
            let places = unseen - f64::from(placed);
            (places - held).max(0.0) / places
        };
        (0..self.higher).map(lies_elsewhere).product::<f64>() < 0.5
    }
}
