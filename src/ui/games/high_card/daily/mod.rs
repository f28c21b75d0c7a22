//! Today's deal: one round of Tactics, the same for everyone on a date.
//!
//! It is a page of its own that reuses High Card's table.

mod deal_check;
mod dealing;
pub(super) mod result;
mod start_page;

pub use deal_check::{DealCheck, spoiler_warning, use_deal_check};
pub use start_page::DailyStartPage;

use crate::browser::clock;
use crate::engine::Date;
use crate::storage::results::daily::daily_of;
use crate::storage::{Listing, Slot};
use crate::ui::context::use_app;
use crate::ui::days::date_in;
use crate::ui::play::{ABANDONING, GamePageProps, SetupProps, SlotInfo, use_game_page};
use dealing::Dealing;
use yew::prelude::*;

pub static INFO: SlotInfo = SlotInfo {
    slot: Slot::Daily,
    title: "Daily",
    short_title: "Daily deals",
    deal_params: &["date"],
    asks_to_replace: true,
};

#[component]
pub fn DailyPage(props: &GamePageProps) -> Html {
    let (app, mut props) = (use_app(), props.clone());
    let today = app.today;
    if props.query.value("start") == "1" && props.query.get("date").is_none() {
        props.query.set("date", &today.to_string());
    }
    let page = use_game_page(&props, &|game| is_current(game, today));
    {
        let (store, page) = (app.store.clone(), page.clone());
        use_effect_with(today, move |_| {
            let game = page.game().and_then(|game| store.listing(&game.id));
            if game.is_some_and(|game| !is_current(&game, today)) {
                page.leave();
            }
        });
    }

    let on_table = page.game().and_then(|game| daily_of(&game.record.game().setup()));
    let date = on_table.map(|daily| daily.date()).or(page.query().value("date").parse().ok());
    let on_replacing = match app.store.in_progress(Slot::Daily, &app.player) {
        Some(game) if game.counts => {
            "If you start another, you can still finish it later from History."
        }
        _ => ABANDONING,
    };
    // If the day is already finished, a `start=1` link shows its result instead.
    let is_to_play = |date| !dealing::is_done(&app, date);
    let start_page = |setup: SetupProps| match date_in(&app, &setup.query) {
        Ok(date) if setup.quick_start() && is_to_play(date) => {
            html! { <Dealing key={date.number()} {date} on_start={setup.on_start} /> }
        }
        _ => props.start_page.emit(setup),
    };
    page.view(title_of(date.unwrap_or(today), today).into(), &start_page, on_replacing)
}

/// Whether to return to `game` when the page opens. An unfinished first try is resumed even on a
/// later day, but any other old game is replaced by today's deal.
fn is_current(game: &Listing, today: Date) -> bool {
    game.counts && game.verdict.is_none() || clock::local_date(game.played) == today
}

fn title_of(date: Date, today: Date) -> String {
    match date == today {
        true => "Today’s deal".to_owned(),
        false => format!("The deal of {}", clock::day_name(date)),
    }
}
