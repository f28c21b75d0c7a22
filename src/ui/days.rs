//! Showing a player's days. `engine::days` decides everything that is shown here.

use super::Query;
use super::components::LinkButton;
use super::context::{AppContext, use_app};
use super::hooks::{use_store, use_timer};
use super::words::count;
use crate::browser::clock;
use crate::engine::days::{DayState, Days};
use crate::engine::puzzle::Origin;
use crate::engine::{Date, EntryError};
use crate::storage::Player;
use crate::storage::results::puzzles::Solved;
use std::iter::successors;
use yew::prelude::*;

pub const WEEKDAYS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];
const MINUTE_MS: u32 = 60_000;

/// The date that `query` asks for, which is today unless it names one.
pub fn date_in(app: &AppContext, query: &Query) -> Result<Date, EntryError> {
    let latest = *app.time().open_days().end();
    query.get("date").map_or(Ok(app.today), |text| Date::up_to(text, latest))
}

/// The URL hash that opens the puzzle of `date`.
pub fn address(date: Date) -> String {
    format!("#/puzzle?date={date}")
}

/// "3-day streak", unless the streak is 0.
pub fn streak(days: &Days) -> Option<String> {
    (days.streak > 0).then(|| format!("{}-day streak", days.streak))
}

/// The cell of `date`, which shows `name`.
pub fn cell(days: &Days, solved: &Solved, today: Date, date: Date, name: &str) -> Html {
    let stars = solved.stars(Origin::Date(date)) as usize;
    let (class, told) = match days.state(date) {
        DayState::Kept => ("day kept", "counts for your streak"),
        DayState::Open if days.catch_up == Some(date) => {
            ("day due", "solve it to keep your streak")
        }
        DayState::Open => ("day", "still open"),
        DayState::Practised => ("day practised", "played later"),
        DayState::Missed | DayState::ToCome => ("day", "not played"),
    };
    let result = (stars > 0).then(|| format!("solved with {}, ", count(stars, "star")));
    html! {
        <span
            {class}
            role="img"
            aria-label={format!("{}: {}{told}", clock::weekday_name(date), result.unwrap_or_default())}
            aria-current={(date == today).then_some("date")}
            data-stars={(stars > 0).then(|| "★".repeat(stars))}
        >
            { name }
        </span>
    }
}

/// The last seven days.
pub fn week(days: &Days, solved: &Solved, today: Date) -> Html {
    let dates: Vec<Date> =
        successors(Some(today), |day| day.previous()).take(WEEKDAYS.len()).collect();
    html! {
        <div class="week" role="group" aria-label="The last seven days">
            for &date in dates.iter().rev() {
                { cell(days, solved, today, date, WEEKDAYS[clock::weekday(date) as usize]) }
            }
        </div>
    }
}

/// Why and until when the day `date` is worth catching up on.
pub fn catch_up_reason(date: Date, today: Date) -> &'static str {
    match date.next() == Some(today) {
        true => "Solve yesterday’s puzzle by midnight, and your streak goes on.",
        false => "One missed day is open for up to two more hours. Solve it to keep your streak.",
    }
}

/// The offer to catch up on a day, if there is one.
pub fn catch_up(days: &Days, today: Date) -> Option<Html> {
    let date = days.catch_up?;
    Some(html! {
        <div class="offer">
            <p>{ catch_up_reason(date, today) }</p>
            <LinkButton label={format!("Solve {}", clock::day_name(date))} href={address(date)} />
        </div>
    })
}

#[derive(Properties, PartialEq)]
pub struct WeekProps {
    /// Whoever played, if that may not be the current player.
    #[prop_or_default]
    pub player: Option<Player>,
}

/// The last seven days, the streak, and when the next day comes.
#[component]
pub fn Week(WeekProps { player }: &WeekProps) -> Html {
    let (app, render) = (use_app(), use_force_update());
    let player = player.as_ref().unwrap_or(&app.player);
    let (days, solved) = use_store(|store| (app.days(player), Solved::of(store, player)));
    use_timer(Some(MINUTE_MS), 0, app.check_date.reform(move |()| render.force_update()));
    let minutes = clock::minutes_to_midnight((app.now)());
    html! {
        <>
            { week(&days, &solved, app.today) }
            <p class="detail">
                { streak(&days).map(|streak| format!("{streak}. ")) }
                { format!("A new puzzle comes in {} h {} min.", minutes / 60, minutes % 60) }
            </p>
            { catch_up(&days, app.today) }
        </>
    }
}
