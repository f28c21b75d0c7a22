//! The pages that are not a game's own.

mod backup;
mod beat;
mod calendar;
mod check;
pub(super) mod choices;
mod history;
mod lobby;
mod notices;
mod replay;
mod scoreboard;
mod settings;

pub use beat::BeatPage;
pub use calendar::Calendar;
pub(super) use check::{CheckPage, judge};
pub use history::History;
pub use lobby::Lobby;
pub use notices::Notices;
pub use replay::ReplayPage;
pub use scoreboard::Scoreboard;
pub use settings::Settings;
