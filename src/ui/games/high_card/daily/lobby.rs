use super::super::speech::against_par;
use super::{SLOT, calendar, result};
use crate::browser::clock;
use crate::storage::results::daily::DailyResults;
use crate::storage::results::puzzles::Solved;
use crate::ui::components::Portal;
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_store;
use crate::ui::words::count;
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
            <Portal host="live-course">{ course(&results.solved) }</Portal>
            <Portal host="live-week">{ calendar::week(&results, app.today) }</Portal>
            <Portal host="live-streak">{ result::days_running(&app, &results) }</Portal>
        </>
    }
}

fn status(app: &AppContext, results: &DailyResults) -> Html {
    if let Some(date) = results.streak((app.now)(), app.today).catch_up {
        let verb = if results.is_open(date) { "finish" } else { "play" };
        return html! {
            <a href={calendar::catch_up_address(results, date)}>
                { format!("Keep your streak: {verb} {}", clock::day_name(date)) }
            </a>
        };
    }
    let deal = match results.on(app.today).map(|first| (first.score, first.par)) {
        Some((Some(score), par)) => format!("Deal: {}.", against_par(score, par)),
        Some(_) if results.is_open(app.today) => "The deal is not finished.".into(),
        None if app.store.in_progress(SLOT, &app.player).is_some_and(|game| game.counts) => {
            "An earlier deal is not finished.".into()
        }
        _ => String::new(),
    };
    match results.stars(app.today) as usize {
        0 if deal.is_empty() => Html::default(),
        0 => deal.into(),
        stars => format!("Solved, with {}. {deal}", count(stars, "star")).into(),
    }
}

/// How far the player has got with the course.
fn course(solved: &Solved) -> Option<String> {
    let stars = count(solved.course_stars() as usize, "star");
    (solved.course_stars() > 0).then(|| format!(": {stars}, next is {}", solved.next_after(0)))
}
