use super::super::speech::against_par;
use super::{SLOT, calendar, result};
use crate::browser::clock;
use crate::storage::results::daily::DailyResults;
use crate::ui::components::Portal;
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_store;
use yew::prelude::*;

/// The parts of the lobby's daily card that depend on the date and the player.
#[component]
pub fn DailyCard() -> Html {
    let app = use_app();
    let results = use_store(|store| DailyResults::of(store, &app.player));
    html! {
        <>
            <Portal host="live-date">{ clock::weekday_name(app.today) }</Portal>
            <Portal host="live-daily">{ status(&app, &results) }</Portal>
            <Portal host="live-week">{ calendar::week(&results, app.today) }</Portal>
            <Portal host="live-streak">{ result::days_running(&app, &results) }</Portal>
        </>
    }
}

fn status(app: &AppContext, results: &DailyResults) -> Html {
    if let Some(date) = results.streak((app.now)(), app.today).catch_up {
        let verb = if results.is_open(date) { "finish" } else { "play" };
        return html! {
            <a href={calendar::address(date) + "&start=1"}>
                { format!("Keep your streak: {verb} {}", clock::day_name(date)) }
            </a>
        };
    }
    match results.on(app.today).map(|first| (first.score, first.par)) {
        Some((Some(score), par)) => format!("Done: {}", against_par(score, par)).into(),
        Some(_) if results.is_open(app.today) => "Continue your first try".into(),
        Some(_) => "You deleted your first try. Another is practice.".into(),
        None if app.store.in_progress(SLOT, &app.player).is_some_and(|game| game.counts) => {
            "An earlier first try is still open: see the calendar".into()
        }
        None => Html::default(),
    }
}
