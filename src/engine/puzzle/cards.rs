//! The site is optimised for size, so what the solver calls in its inner loop needs
//! `#[inline(always)]`.

/// A set of cards, with a bit for each number.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cards(pub(crate) u64);

impl Cards {
    /// Whether it has no cards.
    #[inline(always)]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// Whether it has `card`, which can be any number.
    pub fn has(self, card: u8) -> bool {
        self.0.checked_shr(card.into()).is_some_and(|bits| bits & 1 == 1)
    }

    /// Adds `card` if it is absent, and otherwise removes it.
    #[inline(always)]
    pub fn toggle(&mut self, card: u8) {
        self.0 ^= 1 << card;
    }

    /// Those that are higher than `card`.
    #[inline(always)]
    pub fn above(self, card: u8) -> Self {
        Self(self.0 >> (card + 1) << (card + 1))
    }

    /// The lowest card. There must be one.
    #[inline(always)]
    pub fn lowest(self) -> u8 {
        self.0.trailing_zeros() as u8
    }

    /// The highest card. There must be one.
    #[inline(always)]
    pub fn highest(self) -> u8 {
        (63 - (self.0 | 1).leading_zeros()) as u8
    }
}

/// Yields the cards from the lowest up.
impl Iterator for Cards {
    type Item = u8;

    #[inline(always)]
    fn next(&mut self) -> Option<u8> {
        if self.is_empty() {
            return None;
        }
        let card = self.lowest();
        self.toggle(card);
        Some(card)
    }
}
