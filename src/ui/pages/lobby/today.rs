//! Today's card. Its main button leads to the puzzle that is next for the player.

use super::{Action, Card, card, live};
use crate::browser::clock;
use crate::engine::puzzle::Origin;
use crate::storage::Slot;
use crate::storage::results::puzzles::{Solved, origin_of};
use crate::ui::context::AppContext;
use crate::ui::days;
use crate::ui::games::puzzle;
use crate::ui::words::count;
use yew::prelude::*;

pub fn view(app: &AppContext) -> Html {
    let (days, solved) = (app.days(&app.player), Solved::of(&app.store, &app.player));
    let streak = days::streak(&days).map(|streak| format!(" · {streak}"));
    let stars = solved.stars(Origin::Date(app.today)) as usize;
    let open = app.store.in_progress(Slot::Puzzle, &app.player);
    let open = open.filter(|game| origin_of(&game.setup) == Some(Origin::Date(app.today)));
    let twist = Origin::Date(app.today).twist();
    // With no action, the button is the one in `index.html`.
    let today = match (days.catch_up, stars) {
        (Some(date), _) => Card {
            status: Some(days::catch_up_reason(date, app.today).to_owned()),
            action: Some(Action {
                label: format!("Keep your streak: solve {}", clock::day_name(date)),
                href: days::address(date),
            }),
        },
        (None, 0) => Card {
            status: twist
                .map(|it| format!("Today’s twist is {it}. {}", puzzle::twist::summary(it))),
            action: open.map(|it| Action::continuing(&it, "today’s puzzle")),
        },
        (None, _) => {
            let (label, href) = puzzle::next_numbered(&solved, 0);
            let status = Some(format!("Solved, with {}.", count(stars, "star")));
            Card { status, action: Some(Action { label, href }) }
        }
    };
    let link = if stars > 0 { "Today’s answer" } else { "Solve today's puzzle" };
    html! {
        <>
            { live("date", clock::weekday_name(app.today) + &streak.unwrap_or_default()) }
            { live("week", days::week(&days, &solved, app.today)) }
            { live("today-link", html! { if days.catch_up.is_some() || stars > 0 { <a href="#/puzzle">{ link }</a> } }) }
            { card("today", today) }
        </>
    }
}
