//! The pages that are not a table.

mod backup;
mod history;
mod lobby;
mod scoreboard;
mod settings;
mod stored;

pub use backup::download_backup;
pub use history::History;
pub use lobby::lobby;
pub use scoreboard::{Scoreboard, score_grid};
pub use settings::Settings;
