//! When moves that have already been made and saved appear on screen.

use crate::storage::Pace;

/// A press made while moves are waiting to be shown skips to their result. That result stays on
/// screen for this long before the press's own move is shown.
const SKIPPED_RESULT_MS: u32 = 350;

/// The timing of a live table.
#[derive(Debug)]
pub struct Pacing {
    /// The player's preference.
    pub pace: Pace,
    /// Whether the player has asked to skip ahead to their next turn.
    pub is_skipping: bool,
    /// The cursor that a quick press skipped ahead to. That press's own move is shown a moment later.
    pub skipped_to: Option<usize>,
}

impl Pacing {
    pub fn new(pace: Pace) -> Self {
        Self { pace, is_skipping: false, skipped_to: None }
    }

    /// Whether each new move is shown as soon as it is made.
    pub fn shows_at_once(&self) -> bool {
        self.is_skipping || self.pace == Pace::Instant
    }

    /// How long to show the position at `cursor`, which at the normal pace would stay for `pause_ms`.
    pub fn delay_ms(&self, cursor: usize, pause_ms: u32) -> u32 {
        match self.pace {
            _ if self.skipped_to == Some(cursor) => SKIPPED_RESULT_MS,
            Pace::Relaxed => pause_ms * 8 / 5,
            Pace::Normal => pause_ms,
            Pace::Brisk => pause_ms * 2 / 5,
            Pace::Instant => pause_ms / 4,
        }
    }
}
