//! A run's result as one number, of which more is better, as in the other games.

use super::run::{Phase, ROOMS, Run};

/// A win scores this much less its rounds, and any other run the number of its room.
const WIN: i64 = 1_000_000;

/// How far a run got.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Score {
    /// It was won in this many rounds.
    Rounds(usize),
    /// It ended, or is still, in the room with this number.
    Room(usize),
}

impl Score {
    pub(super) fn number_of(run: &Run) -> i64 {
        if run.phase == Phase::Won {
            WIN - i64::from(run.total_rounds())
        } else {
            run.room as i64 + 1
        }
    }

    /// What `number`, which is a game's stored score, stands for.
    pub fn of(number: i64) -> Self {
        match number.clamp(0, WIN) as usize {
            room @ ..=ROOMS => Self::Room(room),
            number => Self::Rounds(WIN as usize - number),
        }
    }
}
