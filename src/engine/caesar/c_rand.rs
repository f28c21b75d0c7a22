use super::Seed;

const DEGREE: usize = 31;
const SEPARATION: usize = 3;
const DISCARDED: usize = 310;

/// The GNU C library's `rand()`, so that a seed plays as it does in a C program on Linux.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CRand {
    /// The last 31 terms of `r[i] = r[i-31] + r[i-3]`, with term `i` at `i % 31`.
    terms: [u32; DEGREE],
    next: usize,
}

impl CRand {
    /// The generator after `srand(seed)`.
    pub fn new(seed: Seed) -> Self {
        let mut terms = [seed.get(); DEGREE];
        for index in 1..DEGREE {
            terms[index] = (16_807 * u64::from(terms[index - 1]) % 0x7fff_ffff) as u32;
        }
        // Terms 31 to 33 repeat terms 0 to 2, which already stand in their places.
        let mut generator = Self {
            terms,
            next: SEPARATION,
        };
        for _ in 0..DISCARDED {
            generator.rand();
        }
        generator
    }

    /// The next output, from 0 to 2³¹ − 1.
    pub fn rand(&mut self) -> u32 {
        let recent = self.terms[(self.next + DEGREE - SEPARATION) % DEGREE];
        let term = self.terms[self.next].wrapping_add(recent);
        self.terms[self.next] = term;
        self.next = (self.next + 1) % DEGREE;
        term >> 1
    }
}
