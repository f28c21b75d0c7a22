//! What every game shares: starting, saving, pacing, replaying, sharing, comparing and reviewing.
//!
//! Nothing here names a game. What differs between games comes through [`GameUi`] and [`ResultsUi`].

mod announcer;
mod comparison;
mod confirmation;
mod contest;
mod ending;
mod finished;
mod friend_match;
mod game_page;
mod game_ui;
mod lesson;
mod live_table;
mod pacing;
mod page_state;
mod position;
mod replay;
mod review;
mod review_style;
mod session;
mod setup;
mod share;
mod table;
mod tools;
mod transcript;

pub(super) use comparison::{Comparison, outcome_title};
pub use confirmation::Confirmation;
pub(super) use contest::{ComparedMove, Contest, rival_name, score_to_beat};
pub(super) use ending::{Ending, EndingProps};
pub(super) use finished::Finished;
pub(super) use friend_match::{deal_address, match_table, tally};
pub(super) use game_page::{ABANDONING, GamePage, GamePageProps, SlotInfo, use_game_page};
pub use game_ui::{GameUi, ResultsUi, Search, SearchResult, Step, Summary};
pub(super) use live_table::GameOver;
pub use position::Position;
pub(super) use replay::Replay;
pub(super) use review::ReviewPage;
pub(super) use review_style::{MomentProps, ReviewStyle};
pub use session::Session;
pub(super) use setup::{InProgressNotice, NewGame, SeedField, SetupProps};
pub(super) use setup::{optional_seed, with_quick_start};
pub(super) use share::ShareButton;
pub use table::{Action, Hint, ShownCards};
pub(super) use table::{Celebration, Controls, TableLayout, TableParts, TableProps};
pub(super) use tools::TableTools;

/// The name to show for the player who started `game`.
pub(super) fn host_name(game: &crate::storage::SavedGame) -> &str {
    game.host().filter(|host| !host.is_guest()).map_or("You", |host| host.first_name())
}
