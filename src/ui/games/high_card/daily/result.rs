//! A day's result, to see and to share.

use super::super::{ending::Extras, ending::hands_taken, speech::against_par};
use crate::engine::high_card::Daily;
use crate::engine::puzzle::Origin;
use crate::storage::results::daily::{FirstTry, daily_of, first_try};
use crate::storage::results::puzzles::Solved;
use crate::storage::{Listing, SavedGame};
use crate::ui::components::{Button, LinkButton};
use crate::ui::context::AppContext;
use crate::ui::days::{Week, streak};
use crate::ui::play::{Celebration, EndingProps, Summary};
use crate::ui::words::{capitalised, count};
use yew::prelude::*;

/// The buttons and details at the end of a daily deal. The main button leads to today's puzzle,
/// unless that is solved.
pub fn extras(&EndingProps { services, game, on_leave, .. }: &EndingProps) -> Extras {
    let solved = Solved::of(&services.store, game.host().unwrap_or(&services.store.player()));
    let (label, href) = match solved.stars(Origin::Date(services.local_date())) {
        0 => ("Solve today's puzzle", "#/puzzle"),
        _ => ("Play Prizes", "#/prizes?start=1"),
    };
    let details = match game.counts {
        true => html! { <Week player={game.host().cloned()} /> },
        false => {
            html! { <p class="detail">{ "That was practice, so it doesn’t count for your streak." }</p> }
        }
    };
    Extras {
        details,
        celebration: Celebration::Earned,
        primary: html! { <LinkButton {label} {href} primary=true /> },
        secondary: html! { <Button label="More deals" onclick={on_leave} /> },
    }
}

/// How the history lists `game`, which is a try at `daily`. Only a first try counts.
pub fn summary(game: &Listing, daily: Daily) -> Summary {
    let score = game.standing.score;
    Summary {
        result: match game.verdict {
            Some(_) => Some(capitalised(&against_par(score as u32, daily.par()))),
            None => game.counts.then(|| "Not finished".to_owned()),
        },
        verdict: game.verdict.filter(|_| game.counts).map(|_| daily.verdict(score)),
        figures: count(score as usize, "hand") + if game.counts { "" } else { ". Practice" },
    }
}

/// The result of the `first` try, if it is finished: "1 hand more than par, with hints".
pub fn result_line(first: &FirstTry) -> Option<String> {
    let hints = if first.hinted { ", with hints" } else { "" };
    Some(capitalised(&against_par(first.score?, first.par)) + hints)
}

/// A few lines that say how `game` went, and name no card, if it is a first try at a daily deal.
pub fn share_text(app: &AppContext, game: &SavedGame) -> Option<String> {
    let date = daily_of(&game.record.game().setup()).filter(|_| game.counts)?.date();
    let first = first_try(&app.store, game.host()?, date)?;
    let taken = hands_taken(game.record.game().get()?);
    let squares: String = taken.iter().map(|&won| if won { '🟨' } else { '⬛' }).collect();
    let streak =
        streak(&app.days(game.host()?)).map(|streak| format!(" {streak}.")).unwrap_or_default();
    Some(format!("Parlour {date}\n{squares}\n{}.{streak}", result_line(&first)?))
}
