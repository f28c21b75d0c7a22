//! A day's result, to see and to share.

use super::super::{ending::hands_taken, speech::against_par};
use super::{calendar, deal::daily_of};
use crate::browser::{address, clock};
use crate::engine::Date;
use crate::ui::components::{Button, CopyButton, LinkButton};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_timer;
use crate::ui::play::{Ending, EndingProps, beat_link};
use crate::ui::words::{capitalised, count};
use yew::prelude::*;

const MINUTE_MS: u32 = 60_000;

/// A first try leads to sharing it, and practice to more deals.
pub fn ending(EndingProps { game, leave, .. }: EndingProps) -> Ending {
    let first_try = daily_of(&game.record.game().setup()).filter(|_| game.counts);
    let more =
        html! { <Button label="More deals" primary={first_try.is_none()} onclick={leave} /> };
    let tactics =
        html! { <LinkButton label="Play Tactics" href="#/high-card?mode=tactics&start=1" /> };
    match first_try.map(|daily| daily.date()) {
        Some(date) => Ending {
            on_felt: html! { <FirstTry {date} /> },
            main: html! { <ShareResult {date} primary=true /> },
            lesser: html! { <>{ more }{ tactics }</> },
        },
        None => Ending {
            on_felt: html! { <p class="detail">{ "That was practice: it does not count." }</p> },
            main: more,
            lesser: tactics,
        },
    }
}

/// "1 better than par. 3 days running."
fn summary(app: &AppContext, date: Date) -> Option<String> {
    let first = app.store.daily_result(&app.player, date)?;
    let against = capitalised(&against_par(first.score?, first.par));
    let hinted = if first.hinted { ", with hints" } else { "" };
    Some(format!(
        "{against}{hinted}. {} running.",
        count(app.store.days_running(&app.player, date), "day")
    ))
}

#[derive(Properties, PartialEq)]
pub struct FirstTryProps {
    pub date: Date,
}

/// The finished first try at `date`, in its week, and when the next deal comes.
#[component]
pub fn FirstTry(&FirstTryProps { date }: &FirstTryProps) -> Html {
    let (app, render) = (use_app(), use_force_update());
    let refresh = app.refresh.reform(move |()| render.force_update());
    use_timer(Some(MINUTE_MS), 0, refresh);
    let minutes = clock::minutes_to_midnight((app.now)());
    html! {
        <>
            { calendar::week(&app) }
            <p class="detail first-try">
                { summary(&app, date) }
                <br />
                if app.store.daily_done(&app.player, app.today) {
                    { format!("The next deal comes in {} h {} min.", minutes / 60, minutes % 60) }
                } else {
                    { "Today’s deal is waiting." }
                }
            </p>
        </>
    }
}

#[derive(Properties, PartialEq)]
pub struct ShareResultProps {
    pub date: Date,
    pub primary: bool,
}

/// Shares a few lines that say how the first try at `date` went, and name no card.
#[component]
pub fn ShareResult(&ShareResultProps { date, primary }: &ShareResultProps) -> Html {
    let app = use_app();
    let text = move |()| {
        let game =
            app.store.daily_result(&app.player, date).and_then(|first| app.store.game(&first.id));
        let taken = game.as_ref().and_then(|game| game.record.game().get()).map(hands_taken);
        let squares =
            taken.map(|taken| taken.iter().map(|&won| if won { '🟨' } else { '⬛' }).collect());
        let link = game.and_then(|game| beat_link(&app, &game.record, game.person.as_ref()));
        let link = link.unwrap_or_else(|| address::absolute(&calendar::address(date)));
        let lines = [Some(format!("Parlour {date}")), squares, summary(&app, date), Some(link)];
        lines.into_iter().flatten().collect::<Vec<String>>().join("\n")
    };
    html! { <CopyButton label="Share result" shares=true {primary} {text} /> }
}
