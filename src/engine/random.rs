use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The random numbers of Point Match and High Card.
///
/// Only raw words come from `rand`, from its portable xoshiro256++. Ranges and shuffles are
/// written here because `rand` may change its own, and a released deal must never change.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

/// What a stream is for. Each use of a seed has its own stream, so none disturbs another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dice = 0,
    Seat = 1,
    Deal = 2,
    Thought = 3,
}

impl Stream {
    /// The stream whose state SplitMix64 expands from `key`.
    pub fn new(key: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    /// The key is `seed` (40 bits), then `purpose` (4 bits), then `index` (20 bits).
    pub(crate) fn of(seed: u64, purpose: Purpose, index: usize) -> Self {
        Self::new(seed << 24 | (purpose as u64) << 20 | index as u64)
    }

    /// A number from 0 to `bound - 1`, each as likely; 0 if `bound` is 0.
    ///
    /// This is Lemire's method: multiply a word's upper half by the bound, and draw again in the
    /// few cases that would favour some results.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.word() >> 32) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// [`below`](Self::below), for an index into `len` things.
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }
}
