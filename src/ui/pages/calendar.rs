//! The calendar of daily puzzles, with the streak.

use crate::browser::clock;
use crate::engine::Date;
use crate::storage::results::puzzles::Solved;
use crate::ui::components::{Button, Page, tallies};
use crate::ui::context::use_app;
use crate::ui::days::{self, WEEKDAYS};
use crate::ui::hooks::use_store;
use yew::prelude::*;

#[component]
pub fn Calendar() -> Html {
    let app = use_app();
    let shown = use_state(|| app.today);
    let (days, solved) = use_store(|store| (app.days(&app.player), Solved::of(store, &app.player)));
    let (year, month, _) = shown.parts();
    let dates: Vec<Date> = (1..=31).filter_map(|day| Date::new(year, month, day)).collect();
    let first_weekday = clock::first_weekday() as usize;
    let column =
        (clock::weekday(dates[0]) as usize + WEEKDAYS.len() - first_weekday) % WEEKDAYS.len();
    let turn = |label, to: Option<Date>| {
        let shown = shown.clone();
        html! { <Button {label} disabled={to.is_none()} onclick={move |()| shown.set(to.unwrap_or(*shown))} /> }
    };
    let dailies = || solved.origins().filter(|origin| origin.date().is_some());
    let with_stars = |stars| dailies().filter(|&origin| solved.stars(origin) == stars).count();
    html! {
        <Page title="Calendar">
            <div class="calendar">
                { tallies(&[(days.streak, "in your streak"), (days.best_streak, "in your best streak")]) }
                <section class="panel" aria-label="Month">
                    <div class="row">
                        { turn("Earlier", dates[0].previous()) }
                        <h2 aria-live="polite">{ clock::month_name(*shown) }</h2>
                        { turn("Later", dates[dates.len() - 1].next().filter(|&day| day <= app.today)) }
                    </div>
                    <div class="month" aria-hidden="true">
                        for name in WEEKDAYS.into_iter().cycle().skip(first_weekday).take(WEEKDAYS.len()) {
                            <span>{ name }</span>
                        }
                    </div>
                    <ol class="month" style={format!("--weekday:{}", column + 1)}>
                        for (date, number) in dates.iter().map(|&date| (date, date.parts().2.to_string())) {
                            <li>
                                if date <= app.today {
                                    <a href={days::address(date)}>{ days::cell(&days, &solved, app.today, date, &number) }</a>
                                } else {
                                    <span>{ number }</span>
                                }
                            </li>
                        }
                    </ol>
                </section>
                { days::catch_up(&days, app.today) }
                { tallies(&[(with_stars(3), "on the first try"), (with_stars(2), "on the second"), (with_stars(1), "later, or with a hint")]) }
                <p class="note">
                    { "Gold days count for your streak. A day stays open until the end of your next one. After that you can still solve it for its stars." }
                </p>
            </div>
        </Page>
    }
}
