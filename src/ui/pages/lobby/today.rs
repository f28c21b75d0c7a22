//! Today's card. Its main button leads to whatever the player has still to do today.

use super::{Action, Card, card, live};
use crate::browser::clock;
use crate::engine::puzzle::{Origin, course::COURSE_LENGTH};
use crate::storage::Listing;
use crate::storage::results::daily::{DailyResults, daily_of};
use crate::storage::results::puzzles::origin_of;
use crate::ui::context::AppContext;
use crate::ui::games::high_card::{against_par, daily};
use crate::ui::games::puzzle;
use crate::ui::words::count;
use yew::prelude::*;

pub fn view(app: &AppContext) -> Html {
    let results = DailyResults::of(&app.store, &app.player);
    let streak = daily::streak(app, &results).map(|streak| format!(" · {streak}"));
    let (stars, next) = (results.solved.course_stars(), results.solved.next_after(0));
    let course = (stars > 0).then(|| format!(" {} · next: {next}", count(stars as usize, "star")));
    html! {
        <>
            { live("date", clock::weekday_name(app.today) + &streak.unwrap_or_default()) }
            { live("week", daily::week(&results, app.today)) }
            { live("course", course.unwrap_or_default()) }
            { card("today", Card { status: status(app, &results), action: action(app, &results) }) }
        </>
    }
}

fn status(app: &AppContext, results: &DailyResults) -> Option<String> {
    let stars = results.stars(app.today) as usize;
    let puzzle = (stars > 0).then(|| format!("Solved, with {}. ", count(stars, "star")));
    let deal = results.on(app.today).and_then(|first| Some(against_par(first.score?, first.par)));
    match deal {
        Some(deal) => Some(format!("{}Today’s deal: {deal}.", puzzle.unwrap_or_default())),
        None => puzzle,
    }
}

/// The first of these that there is: a game in progress, a missed day that would keep the streak,
/// today's puzzle (whose button is in `index.html`), today's deal, and the next puzzle.
fn action(app: &AppContext, results: &DailyResults) -> Option<Action> {
    let in_progress = |slot| app.store.in_progress(slot, &app.player);
    let is_todays = |game: &Listing| origin_of(&game.setup) == Some(Origin::Date(app.today));
    let games =
        in_progress(puzzle::SLOT).filter(is_todays).into_iter().chain(in_progress(daily::SLOT));
    // A practice deal that was left on an earlier day must not hide the new day's puzzle.
    let games = games.filter(|game| game.counts || clock::local_date(game.played) == app.today);
    if let Some(game) = games.max_by_key(|game| game.played) {
        let name = match daily_of(&game.setup).map(|daily| daily.date()) {
            None => "today’s puzzle".to_owned(),
            Some(date) if date == app.today && game.counts => "today’s deal".to_owned(),
            Some(date) => format!("the deal of {}", clock::day_name(date)),
        };
        return Some(Action::continuing(&game, &name));
    }
    let (label, href) =
        match (results.streak((app.now)(), app.today).catch_up, results.solved.next_after(0)) {
            (Some(date), _) => (
                format!("Keep your streak: play {}", clock::day_name(date)),
                daily::catch_up_address(results, date),
            ),
            _ if results.stars(app.today) == 0 => return None,
            _ if !results.is_done(app.today) => {
                ("Play today's deal".to_owned(), "#/daily?start=1".to_owned())
            }
            (_, next) => {
                let label = if next > COURSE_LENGTH {
                    "Another puzzle".to_owned()
                } else {
                    format!("Solve puzzle {next} of the course")
                };
                (label, format!("#/puzzle?number={next}"))
            }
        };
    Some(Action { label, href })
}
