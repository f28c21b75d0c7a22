//! The games. Each has a folder, an entry in [`SLOTS`], and an arm in [`ui_for`] and in [`start_page`],
//! and a part in `parts.rs`.

pub(super) mod caesar;
pub(super) mod high_card;
pub mod point_match;
pub(super) mod puzzle;

pub use caesar::game as caesar_game;
pub use high_card::{rematch as high_card_rematch, seated_game as high_card_game};

use super::play::{GameUi, InProgressNotice, ResultsUi, SetupProps, SlotInfo};
use crate::storage::Slot;
use yew::prelude::*;

/// Every slot, in the order of the history's filters.
pub static SLOTS: [&SlotInfo; 6] = [
    &puzzle::INFO,
    &high_card::prizes::INFO,
    &caesar::INFO,
    &point_match::INFO,
    &high_card::INFO,
    &high_card::daily::INFO,
];

/// The game that is played in `slot`.
pub fn ui_for(slot: Slot) -> &'static dyn ResultsUi {
    match slot {
        caesar::SLOT => &caesar::CaesarUi,
        point_match::SLOT => &point_match::PointMatchUi,
        puzzle::SLOT => &puzzle::PuzzleUi,
        // High Card has three slots: its own, the daily deal's and that of Prizes.
        _ => &high_card::HighCardUi,
    }
}

/// The page that comes before a game in `slot`.
pub(super) fn start_page(slot: Slot, props: SetupProps) -> Html {
    let (game_ui, on_resume): (&dyn GameUi, _) = (ui_for(slot), props.on_resume.clone());
    let page = match slot {
        caesar::SLOT => html! { <caesar::CaesarSetup ..props /> },
        point_match::SLOT => html! { <point_match::PointMatchSetup ..props /> },
        puzzle::SLOT => html! { <puzzle::Course /> },
        high_card::prizes::SLOT => html! { <high_card::prizes::PrizesSetup ..props /> },
        high_card::SLOT => html! { <high_card::Menu ..props /> },
        _ => html! { <high_card::daily::DailyStartPage ..props /> },
    };
    html! { <><InProgressNotice {slot} {game_ui} {on_resume} />{ page }</> }
}
