use crate::storage::SavedGame;
use yew::prelude::*;

/// What a finished game is given.
#[derive(Properties, PartialEq, Clone)]
pub struct EndingProps {
    pub game: SavedGame,
    /// Starts another game like it.
    pub play_again: Callback<()>,
    pub on_start: Callback<SavedGame>,
    /// Leaves the table for its set-up.
    pub leave: Callback<()>,
}

/// What a finished game shows and offers.
pub struct Ending {
    pub on_felt: Html,
    /// The brass button.
    pub main: Html,
    /// The buttons beside it, before the review or the replay.
    pub secondary: Html,
}
