//! The games. Each has a folder, an entry in [`SLOTS`], and an arm in [`ui_for`] and in [`page`].

mod caesar;
pub(super) mod high_card;
pub mod point_match;

use super::Query;
use super::play::{Finished, GameOver, GamePage, GamePageProps, ResultsUi, SlotInfo};
use crate::storage::Slot;
use yew::prelude::*;

/// Every slot, in the order of the history's filters.
pub static SLOTS: [&SlotInfo; 4] =
    [&caesar::INFO, &point_match::INFO, &high_card::INFO, &high_card::daily::INFO];

/// The game that is played in `slot`.
pub fn ui_for(slot: Slot) -> &'static dyn ResultsUi {
    match slot {
        caesar::SLOT => &caesar::CaesarUi,
        point_match::SLOT => &point_match::PointMatchUi,
        // High Card has two slots: its own and the daily deal's.
        _ => &high_card::HighCardUi,
    }
}

/// The page of `slot`, opened with this `query`. `reloaded` is whether that was by a reload.
pub(super) fn page(slot: Slot, query: Query, reloaded: bool) -> Html {
    let Some(info) = SLOTS.into_iter().find(|info| info.slot == slot) else {
        return Html::default();
    };
    let game_over = Callback::from(
        move |game_over: GameOver| html! { <Finished game_ui={ui_for(slot)} {game_over} /> },
    );
    let props = GamePageProps { info, game_ui: ui_for(slot), query, reloaded, game_over };
    match slot {
        high_card::daily::SLOT => html! { <high_card::daily::DailyPage ..props /> },
        _ => html! { <GamePage ..props /> },
    }
}
