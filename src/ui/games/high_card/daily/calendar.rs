//! Each day's result, by the week and by the month.

use super::super::speech::against_par;
use crate::browser::clock;
use crate::engine::Date;
use crate::storage::results::daily::DailyResults;
use crate::ui::components::Button;
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::words::count;
use std::cmp::Ordering;
use std::iter::successors;
use yew::prelude::*;

const WEEKDAYS: [&str; 7] = ["M", "T", "W", "T", "F", "S", "S"];

/// The URL hash that opens the deal of `date`.
pub fn address(date: Date) -> String {
    format!("#/daily?date={date}")
}

/// The URL hash that makes up the missed `date`: its deal, unless that can no longer count.
pub fn catch_up_address(results: &DailyResults, date: Date) -> String {
    match results.is_given_up(date) {
        true => format!("#/puzzle?date={date}"),
        false => address(date) + "&start=1",
    }
}

/// The calendar cell with the result of `date`. It shows `name` if there is no result, and always
/// in the month view.
fn day(results: &DailyResults, today: Date, date: Date, name: &str, in_month: bool) -> Html {
    let first = results.on(date);
    let scored = first.and_then(|first| Some((first.score?, first.par)));
    let result = scored.map(|(score, par)| match score.cmp(&par) {
        Ordering::Greater => ("beat", format!("+{}", score - par)),
        Ordering::Equal => ("level", "=".to_owned()),
        Ordering::Less => ("short", format!("−{}", par - score)),
    });
    let unscored = if results.is_open(date) { "first try not finished" } else { "not played" };
    let result = result.or(results.is_open(date).then(|| ("open", "…".to_owned())));
    let told = scored.map_or(unscored.to_owned(), |(score, par)| against_par(score, par));
    let stars = results.stars(date) as usize;
    let solved = if stars > 0 {
        format!("puzzle solved with {}, deal ", count(stars, "star"))
    } else {
        String::new()
    };
    html! {
        <span
            class={if stars > 0 { "day solved" } else { "day" }}
            role="img"
            aria-label={format!("{}: {solved}{told}", clock::weekday_name(date))}
            aria-current={(date == today).then_some("date")}
            data-result={result.as_ref().map(|result| result.0)}
        >
            if in_month || result.is_none() {
                <small>{ name }</small>
            }
            { result.map(|result| result.1) }
        </span>
    }
}

/// The last seven days.
pub fn week(results: &DailyResults, today: Date) -> Html {
    let days: Vec<Date> =
        successors(Some(today), |day| day.previous()).take(WEEKDAYS.len()).collect();
    html! {
        <div class="week" role="group" aria-label="The last seven days">
            for &date in days.iter().rev() {
                { day(results, today, date, WEEKDAYS[clock::weekday(date) as usize], false) }
            }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct CalendarProps {
    /// A day of the month that it opens on.
    pub around: Date,
}

/// A month of results, in which every day so far opens its puzzle and deal.
#[component]
pub fn Calendar(&CalendarProps { around }: &CalendarProps) -> Html {
    let (app, shown) = (use_app(), use_state(|| around));
    let results = use_store(|store| DailyResults::of(store, &app.player));
    let (year, month, _) = shown.parts();
    let days: Vec<Date> = (1..=31).filter_map(|day| Date::new(year, month, day)).collect();
    let (earlier, later) =
        (days[0].previous(), days[days.len() - 1].next().filter(|&day| day <= app.today));
    let first_weekday = clock::first_weekday() as usize;
    let column =
        (clock::weekday(days[0]) as usize + WEEKDAYS.len() - first_weekday) % WEEKDAYS.len();
    let turn = |label, to: Option<Date>| {
        let shown = shown.clone();
        html! {
            <Button
                {label}
                disabled={to.is_none()}
                onclick={move |()| shown.set(to.unwrap_or(*shown))}
            />
        }
    };
    html! {
        <section class="panel calendar" aria-label="Calendar">
            <div class="row">
                { turn("Earlier", earlier) }
                <h2 aria-live="polite">{ clock::month_name(*shown) }</h2>
                { turn("Later", later) }
            </div>
            <div class="month" aria-hidden="true">
                for name in WEEKDAYS.into_iter().cycle().skip(first_weekday).take(WEEKDAYS.len()) { <span>{ name }</span>
                }
            </div>
            <ol class="month" style={format!("--weekday:{}", column + 1)}>
                for (date, number) in days.iter().map(|&date| (date, date.parts().2.to_string())) {
                    <li>
                        if date <= app.today {
                            <a href={address(date)}>{ day(&results, app.today, date, &number, true) }</a>
                        } else {
                            <span>{ number }</span>
                        }
                    </li>
                }
            </ol>
            <p class="note">{ "A star means that you solved the puzzle. +1 is one hand more than par in the deal, and = is equal to par." }</p>
        </section>
    }
}
