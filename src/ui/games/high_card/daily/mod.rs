//! Today's deal: one round of Tactics, the same for everyone on a date.

mod calendar;
mod deal;
mod deal_check;
mod foyer;
mod result;

pub use deal_check::{DealCheck, use_deal_check};

use super::{HighCardUi, speech::against_par};
use crate::browser::{clock, sound::Sound};
use crate::engine::high_card::Daily;
use crate::engine::{AnyGame, Game, Playback, Setup, Verdict};
use crate::storage::results::daily::{DailyResults, daily_of};
use crate::storage::{Listing, SavedGame, Slot};
use crate::ui::Query;
use crate::ui::components::Portal;
use crate::ui::context::AppContext;
use crate::ui::play::{Contest, Ending, EndingProps, GameUi, ReviewStyle};
use crate::ui::play::{SetupProps, TableProps, Tally, Thought};
use crate::ui::words::capitalised;
use deal::{SLOT, title_of};
use foyer::DailyFoyer;
use yew::prelude::*;

/// It is played as High Card is, and judged against par.
pub struct DailyUi;

impl GameUi for DailyUi {
    fn slot(&self) -> Slot {
        SLOT
    }

    fn title(&self) -> &'static str {
        "Daily"
    }

    fn setup_page(&self, props: SetupProps) -> Html {
        html! { <DailyFoyer ..props /> }
    }

    fn table(&self, props: TableProps) -> Html {
        HighCardUi.table(props)
    }

    fn announce(&self, shown: &Playback) -> Vec<String> {
        HighCardUi.announce(shown)
    }

    fn deal(&self, setup: &Setup) -> Query {
        HighCardUi.deal(setup)
    }

    fn deal_names(&self) -> &'static [&'static str] {
        &["date"]
    }

    fn figures(&self, game: &Listing) -> String {
        HighCardUi.figures(game) + if game.counts { "" } else { ". Practice" }
    }

    fn sound(&self, shown: &Playback) -> Option<Sound> {
        HighCardUi.sound(shown)
    }

    fn dwell_ms(&self, shown: &Playback) -> u32 {
        HighCardUi.dwell_ms(shown)
    }

    fn remark(&self, _app: &AppContext, game: &SavedGame) -> Option<&'static str> {
        (!game.counts).then_some("Practice")
    }

    fn thought(&self, game: &AnyGame) -> Option<Thought> {
        HighCardUi.thought(game)
    }

    fn verdict(&self, game: &AnyGame) -> Option<Verdict> {
        game.outcome().and_then(|_| Some(daily_of(&game.setup())?.verdict(game.standing().score)))
    }

    fn ending(&self, props: EndingProps) -> Ending {
        result::ending(props)
    }

    fn review_style(&self, setup: &Setup) -> Option<&'static ReviewStyle> {
        HighCardUi.review_style(setup)
    }

    fn contest(&self, setup: &Setup) -> Option<&'static Contest> {
        HighCardUi.contest(setup)
    }

    fn describe(&self, setup: &Setup) -> String {
        let described =
            |it: Daily| format!("Deal of {}, par {}", clock::day_name(it.date()), it.par());
        daily_of(setup).map(described).unwrap_or_default()
    }

    fn origin(&self, setup: &Setup) -> String {
        self.describe(setup)
    }

    fn page_title(&self, app: &AppContext, query: &Query, game: Option<&Setup>) -> String {
        let date = game.and_then(daily_of).map(Daily::date).or(query.value("date").parse().ok());
        title_of(date.unwrap_or(app.today), app.today)
    }

    /// A first try waits for its player. Anything else makes way for a new day's deal.
    fn is_current(&self, app: &AppContext, game: &Listing) -> bool {
        game.counts && game.verdict.is_none() || clock::local_date(game.played) == app.today
    }

    /// Only the foyer knows which date is meant, and it carries on with that date's game.
    fn is_asked_for(&self, _query: &Query, _game: &Listing) -> bool {
        false
    }

    fn spoiler(&self, app: &AppContext, setup: &Setup) -> Option<&'static str> {
        let date = daily_of(setup)?.date();
        let is_ahead = date >= *Daily::open_at((app.now)()).start()
            && !DailyResults::of(&app.store, &app.player).is_done(date);
        is_ahead.then_some("You have not played this deal yet. Watching gives it away, so you may want to play it first.")
    }

    fn lobby(&self, app: &AppContext) -> Html {
        let results = DailyResults::of(&app.store, &app.player);
        let status = results.on(app.today).map(|first| match first.score {
            Some(score) => format!("Done: {}", against_par(score, first.par)),
            None if results.is_open(app.today) => "Continue your first try".to_owned(),
            None => "You deleted your first try. Another is practice.".to_owned(),
        });
        let earlier = app.store.in_progress(SLOT, &app.player).filter(|game| game.counts);
        let status = match results.streak((app.now)(), app.today).catch_up {
            Some(date) => Some(html! {
                <a href={calendar::address(date) + "&start=1"}>
                    { format!("Keep your streak: {} {}", if results.on(date).is_some() { "finish" } else { "play" }, clock::day_name(date)) }
                </a>
            }),
            None => status
                .or(earlier
                    .map(|_| "An earlier first try is still open: see the calendar".to_owned()))
                .map(Html::from),
        };
        html! {
            <>
                <Portal host="live-date">{ clock::weekday_name(app.today) }</Portal>
                <Portal host="live-daily">{ status }</Portal>
                <Portal host="live-week">{ calendar::week(&results, app.today) }</Portal>
                <Portal host="live-streak">
                    { result::days_running(app, &results) }
                </Portal>
            </>
        }
    }

    fn result(&self, game: &Listing) -> (String, Option<Verdict>) {
        let Some(daily) = daily_of(&game.setup) else {
            return (String::new(), None);
        };
        let words = capitalised(&against_par(game.standing.score as u32, daily.par()));
        (words, game.counts.then(|| daily.verdict(game.standing.score)))
    }

    fn stays_open(&self, game: &Listing) -> bool {
        game.counts
    }

    fn streaks(&self, app: &AppContext) -> Option<[Tally; 2]> {
        let results = DailyResults::of(&app.store, &app.player);
        let days = results.streak((app.now)(), app.today).days;
        Some([
            (days, if days == 1 { "day running" } else { "days running" }),
            (results.longest_streak().max(days), "most days running"),
        ])
    }
}
