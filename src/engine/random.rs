use rand::rngs::Xoshiro256PlusPlus;
use rand::{Rng, SeedableRng};

/// The seeded random number generator of Point Match and High Card.
///
/// Only raw 64-bit values come from `rand`, using its portable xoshiro256++. Ranges and shuffles
/// are implemented in this crate because `rand` may change its algorithms, and a seed must give the
/// same deal in every release.
#[derive(Clone, Debug)]
pub struct Stream(Xoshiro256PlusPlus);

/// What a stream is used for. Each purpose has its own stream, so drawing numbers for one does not
/// change the numbers of another.
#[derive(Clone, Copy)]
pub(crate) enum Purpose {
    Dice = 0,
    Seat = 1,
    Deal = 2,
    Search = 3,
    Puzzle = 4,
    Prizes = 5,
    /// Everything in a dungeon.
    Dungeon = 6,
}

impl Stream {
    /// Returns the stream seeded with `key`, which SplitMix64 expands to the generator's state.
    pub fn new(key: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(key))
    }

    /// Returns the stream whose key packs `seed` (40 bits), `purpose` (4 bits) and `index` (20
    /// bits).
    pub(crate) fn of(seed: u64, purpose: Purpose, index: usize) -> Self {
        Self::new(seed << 24 | (purpose as u64) << 20 | index as u64)
    }

    /// Returns a uniformly random number from 0 to `bound - 1`, or 0 if `bound` is 0.
    ///
    /// This is Lemire's method: multiply 32 random bits by the bound, and draw again in the few
    /// cases that would bias the result.
    pub fn below(&mut self, bound: u32) -> u32 {
        loop {
            let product = (self.word() >> 32) * u64::from(bound);
            let fraction = product as u32;
            if fraction >= bound || fraction >= bound.wrapping_neg() % bound {
                return (product >> 32) as u32;
            }
        }
    }

    /// Returns a random index into a collection of length `len`.
    pub(crate) fn index(&mut self, len: usize) -> usize {
        self.below(len as u32) as usize
    }

    /// Shuffles `items` uniformly: Fisher-Yates, from the last one down.
    pub(crate) fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.index(last + 1));
        }
    }

    pub(crate) fn word(&mut self) -> u64 {
        self.0.next_u64()
    }
}
