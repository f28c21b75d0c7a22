//! A day's result, to see and to share.

use super::super::{ending::Extras, ending::hands_taken, speech::against_par};
use super::calendar;
use crate::browser::clock;
use crate::engine::Date;
use crate::engine::high_card::Daily;
use crate::storage::results::daily::{DailyResults, daily_of};
use crate::storage::{Listing, Player, SavedGame, Store};
use crate::ui::components::{Button, LinkButton};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::{use_store, use_timer};
use crate::ui::play::{EndingProps, Summary};
use crate::ui::words::{capitalised, count};
use yew::prelude::*;

const MINUTE_MS: u32 = 60_000;

/// The buttons and details at the end of a daily deal. The main button leads to today's puzzle,
/// unless that is solved.
pub fn extras(&EndingProps { services, game, on_leave, .. }: &EndingProps) -> Extras {
    let (label, href) = match results_of(&services.store, game.host()).stars(services.local_date())
    {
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

/// The results of `player`, or else of the current player.
pub fn results_of(store: &Store, player: Option<&Player>) -> DailyResults {
    DailyResults::of(store, player.unwrap_or(&store.player()))
}

/// "3-day streak", unless the streak is 0.
pub fn streak(app: &AppContext, results: &DailyResults) -> Option<String> {
    let days = results.streak((app.now)(), app.today).days;
    (days > 0).then(|| format!("{days}-day streak"))
}

/// The offer to make up a missed day, while that would keep or lengthen the streak.
pub fn catch_up(app: &AppContext, results: &DailyResults) -> Option<Html> {
    let date = results.streak((app.now)(), app.today).catch_up?;
    let (reason, label) = match results.on(date) {
        Some(_) if results.is_open(date) => (
            "You did not finish an earlier deal. Finish it, and it counts for your streak.",
            "Finish",
        ),
        _ => ("You missed a day. Play it soon to keep your streak.", "Play"),
    };
    let game = if results.is_given_up(date) { "puzzle" } else { "deal" };
    Some(html! {
        <div class="offer">
            <p>{ reason }</p>
            <LinkButton
                label={format!("{label} the {game} of {}", clock::day_name(date))}
                href={calendar::catch_up_address(results, date)}
            />
        </div>
    })
}

/// The result of the first try at `date`, if it is finished: "1 hand more than par, with hints".
pub fn result_line(results: &DailyResults, date: Date) -> Option<String> {
    let first = results.on(date)?;
    Some(
        capitalised(&against_par(first.score?, first.par))
            + if first.hinted { ", with hints" } else { "" },
    )
}

#[derive(Properties, PartialEq)]
pub struct WeekProps {
    /// Whoever played, if that may not be the current player.
    #[prop_or_default]
    pub player: Option<Player>,
}

/// The last seven days, the streak, and when the next puzzle and deal come.
#[component]
pub fn Week(WeekProps { player }: &WeekProps) -> Html {
    let (app, render) = (use_app(), use_force_update());
    let results = use_store(|store| results_of(store, player.as_ref()));
    use_timer(Some(MINUTE_MS), 0, app.check_date.reform(move |()| render.force_update()));
    let minutes = clock::minutes_to_midnight((app.now)());
    html! {
        <>
            { calendar::week(&results, app.today) }
            <p class="detail">
                { streak(&app, &results).map(|streak| format!("{streak}. ")) }
                { format!("A new puzzle and deal come in {} h {} min.", minutes / 60, minutes % 60) }
            </p>
            { catch_up(&app, &results) }
        </>
    }
}

/// A few lines that say how `game` went, and name no card, if it is a first try at a daily deal.
pub fn share_text(app: &AppContext, game: &SavedGame) -> Option<String> {
    let date = daily_of(&game.record.game().setup()).filter(|_| game.counts)?.date();
    let results = results_of(&app.store, game.host());
    let taken = hands_taken(game.record.game().get()?);
    let squares: String = taken.iter().map(|&won| if won { '🟨' } else { '⬛' }).collect();
    let streak = streak(app, &results).map(|streak| format!(" {streak}.")).unwrap_or_default();
    Some(format!("Parlour {date}\n{squares}\n{}.{streak}", result_line(&results, date)?))
}
