//! What every game shares: starting, saving, pacing, replaying, sharing, comparing and reviewing.
//!
//! Nothing here names a game. What differs between them comes through [`GameUi`].

mod announcer;
mod answer;
mod comparison;
mod contest;
mod ending;
mod finished;
mod game_page;
mod game_ui;
mod lesson;
mod live;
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

pub(super) use comparison::{Comparison, outcome_title, rivals_at};
pub(super) use contest::{Contest, Leg, rival_name};
pub(super) use ending::{Ending, EndingProps};
pub(super) use finished::answer_buttons;
pub(super) use game_page::GamePage;
pub(super) use game_ui::Tally;
pub use game_ui::{Confirmation, GameUi, Idea, Thought};
pub use position::Position;
pub(super) use replay::Replay;
pub(super) use review::ReviewPage;
pub(super) use review_style::{MomentProps, ReviewStyle};
pub use session::Session;
pub(super) use setup::{SeedField, SetupProps, optional_seed};
pub(super) use share::{SharePanel, beat_link, signature};
pub use table::{Action, Hint};
pub(super) use table::{Controls, TableLayout, TableProps};
pub(super) use tools::TableTools;
