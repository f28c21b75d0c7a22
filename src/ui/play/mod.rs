//! What every game shares: starting, saving, pacing, replaying, sharing and reviewing.

mod announcer;
mod ending;
mod findings;
mod game_page;
mod live;
mod pacing;
mod presses;
mod replay;
mod review;
mod session;
mod setup;
mod share;
mod table;
mod trailing;
mod transcript;
mod viewing;

pub use game_page::GamePage;
pub use replay::ReplayPage;
pub use session::Ask;
pub use setup::{SetupProps, seed_field};
pub use table::{Controls, TableProps};
