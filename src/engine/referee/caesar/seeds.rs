//! Finds the seeds that generate a given word.

use crate::engine::caesar::{
    ALPHABET, CRand, Library, Seed, Sides, WORD_LENGTH, generate_word, roll_dice,
};

/// The size of the hash table. Each bucket holds only a few words, so lookups are cheap.
const BUCKETS: u32 = 4093;

/// A seed, and the library in which it is used.
pub(super) type SeedAndLibrary = (Seed, Library);

/// A hash table of the word for every seed and library. Each word is stored as a number in base 26.
pub(super) struct Words(Vec<Vec<(u32, SeedAndLibrary)>>);

impl Words {
    pub(super) fn draw() -> Self {
        let mut buckets = vec![Vec::new(); BUCKETS as usize];
        for &library in Library::ALL {
            for seed in Seed::all() {
                let mut generator = CRand::of(library, seed);
                let word = (0..WORD_LENGTH)
                    .fold(0, |word, _| word * ALPHABET + generator.rand() % ALPHABET);
                buckets[(word % BUCKETS) as usize].push((word, (seed, library)));
            }
        }
        Self(buckets)
    }

    /// Returns every seed and library that generate `word`, which must be five letters from a to z.
    /// A few words have two.
    pub(super) fn origins(&self, word: &str) -> Vec<SeedAndLibrary> {
        let word = word.bytes().fold(0, |word, letter| word * ALPHABET + u32::from(letter - b'a'));
        let alike = self.0[(word % BUCKETS) as usize].iter();
        alike.filter(|entry| entry.0 == word).map(|entry| entry.1).collect()
    }
}

/// Counts how many of `sums`, from the start, match the rolls of this seed and library with these
/// `dice`.
pub(super) fn matching((seed, library): SeedAndLibrary, dice: Sides, sums: &[i64]) -> usize {
    let mut generator = CRand::of(library, seed);
    generate_word(&mut generator);
    let is_next = |sum: &&i64| **sum == i64::from(roll_dice(&mut generator, dice).sum());
    sums.iter().take_while(is_next).count()
}
