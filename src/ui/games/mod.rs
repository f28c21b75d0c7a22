//! The games. Each has a folder, and an arm in each match on [`Slot`].

pub(super) mod caesar;
pub(super) mod dungeon;
pub(super) mod high_card;
pub mod point_match;
pub(super) mod prizes;
pub(super) mod puzzle;

pub use caesar::game as caesar_game;
pub use high_card::{rematch as high_card_rematch, seated_game as high_card_game};

use super::components::Redirect;
use super::play::{GameUi, InProgressNotice, ResultsUi, SetupProps, SlotInfo};
use crate::storage::Slot;
use yew::prelude::*;

/// The names and link parameters of `slot`.
pub fn info(slot: Slot) -> &'static SlotInfo {
    match slot {
        Slot::Puzzle => &puzzle::INFO,
        Slot::Prizes => &prizes::INFO,
        Slot::Dungeon => &dungeon::INFO,
        Slot::Caesar => &caesar::INFO,
        Slot::PointMatch => &point_match::INFO,
        Slot::HighCard => &high_card::INFO,
        Slot::Daily => &high_card::daily::INFO,
    }
}

/// The game that is played in `slot`.
pub fn ui_for(slot: Slot) -> &'static dyn ResultsUi {
    match slot {
        Slot::Puzzle => &puzzle::PuzzleUi,
        Slot::Prizes => &prizes::PrizesUi,
        Slot::Dungeon => &dungeon::DungeonUi,
        Slot::Caesar => &caesar::CaesarUi,
        Slot::PointMatch => &point_match::PointMatchUi,
        Slot::HighCard | Slot::Daily => &high_card::HighCardUi,
    }
}

/// The page that comes before a game in `slot`.
pub(super) fn start_page(slot: Slot, props: SetupProps) -> Html {
    let (game_ui, on_resume): (&dyn GameUi, _) = (ui_for(slot), props.on_resume.clone());
    let page = match slot {
        Slot::Puzzle => return html! { <Redirect to="#/puzzles" /> },
        Slot::Prizes => html! { <prizes::PrizesSetup ..props /> },
        Slot::Dungeon => html! { <dungeon::StartPage /> },
        Slot::Caesar => html! { <caesar::CaesarSetup ..props /> },
        Slot::PointMatch => html! { <point_match::PointMatchSetup ..props /> },
        Slot::HighCard => html! { <high_card::Menu ..props /> },
        Slot::Daily => html! { <high_card::daily::DailyStartPage ..props /> },
    };
    html! { <><InProgressNotice {slot} {game_ui} {on_resume} />{ page }</> }
}
