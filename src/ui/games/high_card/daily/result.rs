//! A day's result, to see and to share.

use super::super::{ending::Extras, ending::hands_taken, speech::against_par};
use super::calendar;
use crate::browser::{address, clock};
use crate::engine::Date;
use crate::engine::high_card::Daily;
use crate::storage::results::daily::DailyResults;
use crate::storage::{Listing, Store};
use crate::ui::components::{Button, CopyButton, LinkButton};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::{use_store, use_timer};
use crate::ui::play::{EndingProps, Summary, beat_link};
use crate::ui::words::{capitalised, count};
use yew::prelude::*;

const MINUTE_MS: u32 = 60_000;

/// The buttons and details at the end of a daily deal. After a first try the main button shares the
/// result, and after practice it offers more deals.
pub fn extras(&EndingProps { game, on_leave, .. }: &EndingProps, date: Date) -> Extras {
    let more = html! { <Button label="More deals" primary={!game.counts} onclick={on_leave} /> };
    let tactics =
        html! { <LinkButton label="Play Tactics" href="#/high-card?mode=tactics&start=1" /> };
    if !game.counts {
        let details = html! { <p class="detail">{ "That was practice: it does not count." }</p> };
        return Extras { details, primary: more, secondary: tactics };
    }
    Extras {
        details: html! { <FirstTry {date} owner={game.host_id().to_owned()} /> },
        primary: html! { <ShareResult {date} owner={game.host_id().to_owned()} primary=true /> },
        secondary: html! { <>{ more }{ tactics }</> },
    }
}

/// How the history lists `game`, which is a try at `daily`. Only a first try counts.
pub fn summary(game: &Listing, daily: Daily) -> Summary {
    let score = game.standing.score;
    Summary {
        result: match game.verdict {
            Some(_) => Some(capitalised(&against_par(score as u32, daily.par()))),
            None => game.counts.then(|| "Still open".to_owned()),
        },
        verdict: game.verdict.filter(|_| game.counts).map(|_| daily.verdict(score)),
        figures: count(score as usize, "hand") + if game.counts { "" } else { ". Practice" },
    }
}

/// The results of whoever has the id `owner`.
pub fn results_of(store: &Store, owner: &str) -> DailyResults {
    let roster = store.roster();
    DailyResults::of(store, roster.owner(owner).unwrap_or(roster.current()))
}

/// "3 days running", unless the streak is 0.
pub fn days_running(app: &AppContext, results: &DailyResults) -> Option<String> {
    let days = results.streak((app.now)(), app.today).days;
    (days > 0).then(|| count(days, "day") + " running")
}

/// The offer to make up a missed day, while that would keep or lengthen the streak.
pub fn catch_up(app: &AppContext, results: &DailyResults) -> Option<Html> {
    let date = results.streak((app.now)(), app.today).catch_up?;
    let (reason, label) = match results.on(date) {
        Some(_) if results.is_open(date) => (
            "Your first try that day is still open. Finish it, and it counts for your streak.",
            "Finish",
        ),
        _ => ("You missed a day. Play it soon, or your streak ends there.", "Play"),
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

/// The result of `date`, and the streak as it is now: "1 better than par. 3 days running."
fn result_line(app: &AppContext, results: &DailyResults, date: Date) -> Option<String> {
    let first = results.on(date)?;
    let against = capitalised(&against_par(first.score?, first.par));
    let hinted = if first.hinted { ", with hints" } else { "" };
    let streak = days_running(app, results).map(|days| format!(" {days}."));
    Some(format!("{against}{hinted}.{}", streak.unwrap_or_default()))
}

#[derive(Properties, PartialEq)]
pub struct FirstTryProps {
    pub date: Date,
    /// An id of whoever played, if that may not be the current player.
    #[prop_or_default]
    pub owner: AttrValue,
}

/// The finished first try at `date`, in its week, and when the next deal comes.
#[component]
pub fn FirstTry(&FirstTryProps { date, ref owner }: &FirstTryProps) -> Html {
    let (app, render) = (use_app(), use_force_update());
    let results = use_store(|store| results_of(store, owner));
    use_timer(Some(MINUTE_MS), 0, app.check_date.reform(move |()| render.force_update()));
    let minutes = clock::minutes_to_midnight((app.now)());
    html! {
        <>
            { calendar::week(&results, app.today) }
            <p class="detail first-try">
                { result_line(&app, &results, date) }
                <br />
                if results.is_done(app.today) {
                    { format!("The next deal comes in {} h {} min.", minutes / 60, minutes % 60) }
                } else {
                    { "Today’s deal is waiting." }
                }
            </p>
            { catch_up(&app, &results) }
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ShareResultProps {
    pub date: Date,
    /// An id of whoever played, if that may not be the current player.
    #[prop_or_default]
    pub owner: AttrValue,
    pub primary: bool,
}

/// Shares a few lines that say how the first try at `date` went, and name no card.
#[component]
pub fn ShareResult(&ShareResultProps { date, ref owner, primary }: &ShareResultProps) -> Html {
    let (app, owner) = (use_app(), owner.clone());
    let text = move |()| {
        let results = results_of(&app.store, &owner);
        let game = results.on(date).and_then(|first| app.store.game(&first.id));
        let taken = game.as_ref().and_then(|game| game.record.game().get()).map(hands_taken);
        let squares =
            taken.map(|taken| taken.iter().map(|&won| if won { '🟨' } else { '⬛' }).collect());
        let link = game.and_then(|game| beat_link(&app.store, &game));
        let link = link.unwrap_or_else(|| address::absolute(&calendar::address(date)));
        let lines = [
            Some(format!("Parlour {date}")),
            squares,
            result_line(&app, &results, date),
            Some(link),
        ];
        lines.into_iter().flatten().collect::<Vec<String>>().join("\n")
    };
    html! { <CopyButton label="Share result" shares=true {primary} {text} /> }
}
