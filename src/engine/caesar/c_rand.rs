use super::{Library, Seed};

const DEGREE: usize = 31;
const SEPARATION: usize = 3;
/// The GNU C library discards its first 310 outputs.
const DISCARDED_LAPS: usize = 10;

/// A reimplementation of C's `rand()`, so that a seed gives the same game as in a C program.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CRand(State);

#[derive(Clone, Debug, PartialEq, Eq)]
enum State {
    Linux {
        /// The last 31 terms of `r[i] = r[i-31] + r[i-3]`, with term `i` at `i % 31`.
        terms: [u32; DEGREE],
        next: usize,
    },
    Windows(u32),
    MacOs(u32),
}

impl CRand {
    /// The GNU C library's generator after `srand(seed)`.
    pub fn new(seed: Seed) -> Self {
        Self::of(Library::Linux, seed)
    }

    /// The generator of `library` after `srand(seed)`.
    pub fn of(library: Library, seed: Seed) -> Self {
        Self(match library {
            Library::Linux => State::Linux { terms: warmed_up(seed), next: SEPARATION },
            Library::Windows => State::Windows(seed.get()),
            Library::MacOs => State::MacOs(seed.get()),
        })
    }

    /// The next output, from 0 to 2³¹ − 1, or to 32767 on Windows.
    pub fn rand(&mut self) -> u32 {
        match &mut self.0 {
            State::Linux { terms, next } => {
                let recent = terms[(*next + DEGREE - SEPARATION) % DEGREE];
                let term = terms[*next].wrapping_add(recent);
                terms[*next] = term;
                *next = (*next + 1) % DEGREE;
                term >> 1
            }
            State::Windows(term) => {
                *term = term.wrapping_mul(214_013).wrapping_add(2_531_011);
                *term >> 16 & 0x7fff
            }
            State::MacOs(term) => {
                *term = lehmer(*term);
                *term
            }
        }
    }
}

fn lehmer(term: u32) -> u32 {
    (16_807 * u64::from(term) % 0x7fff_ffff) as u32
}

fn warmed_up(seed: Seed) -> [u32; DEGREE] {
    let mut terms = [seed.get(); DEGREE];
    for index in 1..DEGREE {
        terms[index] = lehmer(terms[index - 1]);
    }
    // Terms 31 to 33 equal terms 0 to 2, which are already at the right indexes. Updating the array
    // in whole passes avoids the `%` operation, which matters when the referee tries every seed.
    for _ in 0..DISCARDED_LAPS {
        for index in SEPARATION..DEGREE {
            terms[index] = terms[index].wrapping_add(terms[index - SEPARATION]);
        }
        for index in 0..SEPARATION {
            terms[index] = terms[index].wrapping_add(terms[index + DEGREE - SEPARATION]);
        }
    }
    terms
}
