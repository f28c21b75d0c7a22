//! Finds the seeds that generate a given word.

use crate::engine::caesar::{ALPHABET, CRand, Library, Seed, Sides, WORD_LENGTH, generate_word};
use std::cell::OnceCell;

/// The size of the hash table. Each bucket holds only a few words, so lookups are cheap.
const BUCKETS: u32 = 4093;

/// A seed, and the library in which it is used.
pub(super) type SeedAndLibrary = (Seed, Library);

/// A hash table of the word for every seed and library. Each word is stored as a number in base 26.
/// It is made when it is first needed.
#[derive(Default)]
pub(in crate::engine::referee) struct Words(OnceCell<Table>);

type Table = Vec<Vec<(u32, SeedAndLibrary)>>;

impl Words {
    fn draw() -> Table {
        let mut buckets = vec![Vec::new(); BUCKETS as usize];
        for &library in Library::ALL {
            for seed in Seed::all() {
                let mut generator = CRand::of(library, seed);
                let word = (0..WORD_LENGTH)
                    .fold(0, |word, _| word * ALPHABET + generator.rand() % ALPHABET);
                buckets[(word % BUCKETS) as usize].push((word, (seed, library)));
            }
        }
        buckets
    }

    /// Returns every seed and library that generate `word`, which must be five letters from a to z.
    /// A few words have two.
    pub(super) fn origins(&self, word: &str) -> Vec<SeedAndLibrary> {
        let word = word.bytes().fold(0, |word, letter| word * ALPHABET + u32::from(letter - b'a'));
        let alike = self.0.get_or_init(Self::draw)[(word % BUCKETS) as usize].iter();
        alike.filter(|entry| entry.0 == word).map(|entry| entry.1).collect()
    }
}

/// The sums that this seed and library roll with these `dice`, once the word is drawn. If `is_swapped`,
/// the second die is drawn first.
pub(super) fn sums(
    (seed, library): SeedAndLibrary,
    dice: Sides,
    is_swapped: bool,
) -> impl Iterator<Item = i64> {
    let (mut generator, mut sides) = (CRand::of(library, seed), dice.get().map(u32::from));
    generate_word(&mut generator);
    sides.rotate_left(is_swapped.into());
    std::iter::repeat_with(move || {
        sides.map(|sides| i64::from(generator.rand() % sides + 1)).iter().sum()
    })
}
