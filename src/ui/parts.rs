//! Which code is in which part of the split site.
//!
//! The main wasm has Yew, storage and the lobby. `games` has all that it takes to play a game to its
//! end, and `dungeon` the same for the dungeon. `check` has the referee, and `pages` has the rest. Any file may add to `pages`.

use super::components::Page;
use super::games::{self, caesar, dungeon, high_card, point_match, prizes, puzzle};
use super::lazy::{Load, lazy_fn};
use super::pages::{
    self, BeatPage, Calendar, CheckPage, History, ReplayPage, Scoreboard, Settings,
};
use super::people::PlayerDialog;
use super::play::{Finished, GameOver, GamePage, GamePageProps, GameUi, SetupProps, SlotInfo};
use super::play::{NewGame, with_quick_start};
use super::{Query, Route};
use crate::browser::page;
use crate::storage::{self, Slot, StorageFull, Store};
use high_card::daily;
use yew::prelude::*;

/// A game's query, and whether its page was opened by a reload.
type GameVisit = (Query, bool);

lazy_fn! {
    static GAME: fn((Slot, GameVisit)) -> Html = |(slot, visit)| match slot {
        Slot::Caesar => game_page(&caesar::INFO, &caesar::CaesarUi, caesar::quick_start, visit),
        Slot::PointMatch => game_page(&point_match::INFO, &point_match::PointMatchUi, point_match::quick_start, visit),
        Slot::Prizes => game_page(&prizes::INFO, &prizes::PrizesUi, prizes::quick_start, visit),
        Slot::Daily => html! { <daily::DailyPage ..game_props(&daily::INFO, &high_card::HighCardUi, visit) /> },
        Slot::Puzzle => html! { <puzzle::PuzzlePage ..game_props(&puzzle::INFO, &puzzle::PuzzleUi, visit) /> },
        Slot::HighCard => game_page(&high_card::INFO, &high_card::HighCardUi, high_card::quick_start, visit),
        Slot::Dungeon => DUNGEON.render(visit),
    }, in games;
}
lazy_fn! {
    static DUNGEON: fn(GameVisit) -> Html =
        |visit| html! { <dungeon::DungeonPage ..game_props(&dungeon::INFO, &dungeon::DungeonUi, visit) /> }, in dungeon;
}
lazy_fn! {
    static START_PAGE: fn((Slot, SetupProps)) -> Html =
        |(slot, props)| games::start_page(slot, props), in pages;
}
lazy_fn! {
    static PLAYER_DIALOG: fn(Callback<()>) -> Html =
        |on_close| html! { <PlayerDialog {on_close} /> }, in pages;
}
lazy_fn! {
    static GAME_OVER: fn(GameOver) -> Html =
        |game_over| html! { <Finished game_ui={games::ui_for(game_over.game.slot())} {game_over} /> }, in pages;
}
lazy_fn! {
    static OTHER_PAGE: fn((Route, Query)) -> Html = |(route, query)| match route {
        Route::Scoreboard => html! { <Scoreboard {query} /> },
        Route::Course => html! { <Page title="Puzzles" table=true><puzzle::Course chapter={query.value("chapter").parse().ok()} /></Page> },
        Route::Calendar => html! { <Calendar /> },
        Route::More if query.value("game") == Slot::Caesar.name() => pages::choices::caesar(),
        Route::More => pages::choices::high_card(),
        Route::Friends => html! { <pages::choices::WithFriends /> },
        Route::Settings => html! { <Settings /> },
        Route::Replay => html! { <ReplayPage linked=false {query} /> },
        Route::Watch => html! { <ReplayPage linked=true {query} /> },
        Route::Beat => html! { <BeatPage {query} /> },
        _ => html! { <History {query} /> },
    }, in pages;
}
lazy_fn! {
    static CHECK: fn(Query) -> Html = |query| html! { <CheckPage {query} /> }, in check;
}

lazy_fn! {
    static JUDGE: fn(&str, &str) -> Vec<String> = pages::judge, in check;
}
lazy_fn! {
    static UPGRADE: fn(&Store) -> Result<(), StorageFull> = storage::repair, in pages;
}

/// A function from each part, in the order in which a visitor to the lobby is likely to need them.
static LOAD_ORDER: [&dyn Load; 4] = [&GAME, &DUNGEON, &OTHER_PAGE, &CHECK];

fn game_page(
    info: &'static SlotInfo,
    game_ui: &'static dyn GameUi,
    quick_start: NewGame,
    visit: GameVisit,
) -> Html {
    let props = game_props(info, game_ui, visit);
    let start_page = with_quick_start(quick_start, props.start_page.clone());
    html! { <GamePage {start_page} ..props /> }
}

fn game_props(
    info: &'static SlotInfo,
    game_ui: &'static dyn GameUi,
    (query, reloaded): GameVisit,
) -> GamePageProps {
    let start_page = Callback::from(|props| START_PAGE.render((info.slot, props)));
    let game_over = Callback::from(|game_over| GAME_OVER.render(game_over));
    GamePageProps { info, game_ui, query, reloaded, start_page, game_over }
}

/// The page of `route`, which is one that is not in the main wasm. `reloaded` is whether it was
/// opened by a reload.
pub fn page(route: Route, query: Query, reloaded: bool) -> Html {
    match route {
        // This arm spares it the wait for the other games.
        Route::Game(Slot::Dungeon) => DUNGEON.render((query, reloaded)),
        Route::Game(slot) => GAME.render((slot, (query, reloaded))),
        Route::Check => CHECK.render(query),
        _ => OTHER_PAGE.render((route, query)),
    }
}

/// The referee's finding on `output`, given the entries in `query`. Its web worker calls this.
#[wasm_bindgen::prelude::wasm_bindgen]
pub async fn judge_output(query: String, output: String) -> Option<Vec<String>> {
    JUDGE.load().await;
    JUDGE.loaded.get().map(|judge| judge(&query, &output))
}

/// The dialog that asks who is playing.
pub fn player_dialog(on_close: Callback<()>) -> Html {
    PLAYER_DIALOG.render(on_close)
}

/// Brings `store` up to date, and returns whether the code for that could be loaded. Converting an
/// earlier release's values is done once, so it is not in the main wasm.
pub async fn repair(store: &Store) -> bool {
    if !storage::has_legacy_values(store) {
        storage::tidy(store);
        return true;
    }
    UPGRADE.load().await;
    // If storage is full, the app shows a notice.
    UPGRADE.loaded.get().map(|upgrade| upgrade(store)).is_some()
}

/// Loads every part, one at a time so that the likely ones come first.
pub async fn load_all() {
    for part in LOAD_ORDER {
        part.load().await;
    }
    page::announce("ParlourLoaded");
}
