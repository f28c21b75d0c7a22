//! Starting a daily deal, which has to wait until its par has been computed.

use super::super::new_game::new_game;
use crate::engine::Date;
use crate::engine::high_card::{Daily, Par, Settings};
use crate::storage::SavedGame;
use crate::storage::Slot;
use crate::storage::results::daily::{daily_of, first_try};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_sliced;
use std::cell::Cell;
use yew::prelude::*;

/// The deal of `date` with its par, once that has been computed. `date` must not change.
#[hook]
pub fn use_daily(date: Date) -> Option<Daily> {
    let daily = use_sliced(|| {
        let mut par = Par::new(date);
        Box::new(move || par.work())
    });
    daily.as_deref().copied()
}

/// The game to put on the table for `date`: an unfinished one, or a new one if `daily` is known.
pub fn game_of(app: &AppContext, date: Date, daily: Option<Daily>) -> Option<SavedGame> {
    let fresh = || Some(new_game(app, Settings::daily(daily?), would_count(app, date)));
    unfinished(app, date).or_else(fresh)
}

#[derive(Properties, PartialEq)]
pub struct DealingProps {
    pub date: Date,
    pub on_start: Callback<SavedGame>,
}

/// Starts the deal of `date` as soon as it can.
#[component]
pub fn Dealing(&DealingProps { date, ref on_start }: &DealingProps) -> Html {
    let (app, on_start, has_started) =
        (use_app(), on_start.clone(), use_memo((), |()| Cell::new(false)));
    let daily = use_daily(date);
    use_effect_with(daily, move |&daily| {
        if let Some(game) = (!has_started.get()).then(|| game_of(&app, date, daily)).flatten() {
            has_started.set(true);
            on_start.emit(SavedGame { quick_start: true, ..game });
        }
    });
    html! { <p class="dealing" role="status">{ "Dealing…" }</p> }
}

/// Whether a try at `date` that began now would be the player's first, at a deal that is open.
pub fn would_count(app: &AppContext, date: Date) -> bool {
    app.time().open_days().contains(&date) && first_try(&app.store, &app.player, date).is_none()
}

/// Whether the player has finished their first try at `date`.
pub fn is_done(app: &AppContext, date: Date) -> bool {
    first_try(&app.store, &app.player, date).is_some_and(|first| first.score.is_some())
}

/// The player's unfinished game of `date`: their first try, or else the one on the table.
pub fn unfinished(app: &AppContext, date: Date) -> Option<SavedGame> {
    let first = first_try(&app.store, &app.player, date).filter(|first| first.score.is_none());
    let on_table = app.store.in_progress(Slot::Daily, &app.player);
    let on_table = on_table.filter(|game| daily_of(&game.setup).map(Daily::date) == Some(date));
    let mut ids = first.map(|first| first.id).into_iter().chain(on_table.map(|game| game.id));
    ids.find_map(|id| app.store.game(&id))
}
