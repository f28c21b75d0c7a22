//! What High Card keeps besides its games: temp scores, the scoreboard and the daily results.

mod daily;
mod scoreboard;
mod scoring;
mod temp;

pub use daily::DailyResult;
pub use scoreboard::{Board, ScoreRow, read_scoreboard, write_score};
pub use scoring::keep_score;
pub use temp::{read_temp, remove_stray_temp, write_temp};

pub(super) use daily::{DAILY, OWNED_TRIES, migrate_tries};
pub(super) use scoreboard::{OWNED_ROWS, SCOREBOARD};
pub(super) use {scoring::DEALT, temp::TEMP};
