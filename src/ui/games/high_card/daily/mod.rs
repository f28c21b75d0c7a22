//! Today's deal: one round of Tactics, the same for everyone on a date.

mod calendar;
mod deal;
mod foyer;
mod result;

use super::{HighCardUi, speech::against_par};
use crate::browser::{clock, sound::Sound};
use crate::engine::high_card::Daily;
use crate::engine::{AnyGame, Game, Playback, Setup, Verdict};
use crate::storage::{Listing, SavedGame, Slot, Store};
use crate::ui::Query;
use crate::ui::components::Portal;
use crate::ui::context::AppContext;
use crate::ui::play::{Contest, Ending, EndingProps, GameUi, ReviewStyle};
use crate::ui::play::{SetupProps, TableProps, Tally, Thought};
use crate::ui::words::{capitalised, count};
use deal::{SLOT, daily_of, title_of};
use foyer::DailyFoyer;
use yew::prelude::*;

/// It is played as High Card is, and judged against par.
pub struct DailyUi;

fn judged(score: u64, daily: Daily) -> Verdict {
    if score >= daily.par().into() { Verdict::Won } else { Verdict::Lost }
}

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
        game.outcome().and_then(|_| Some(judged(game.standing().score, daily_of(&game.setup())?)))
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

    fn after_save(&self, store: &Store, game: &SavedGame, progress_before: usize) {
        HighCardUi.after_save(store, game, progress_before);
    }

    fn tidy(&self, store: &Store) {
        HighCardUi.tidy(store);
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
            && !app.store.daily_done(&app.player, date);
        is_ahead.then_some("You have not played this deal yet. Watching gives it away, so you may want to play it first.")
    }

    fn lobby(&self, app: &AppContext) -> Html {
        let first = app.store.daily_result(&app.player, app.today);
        let status = first.map(|first| match first.score {
            Some(score) => format!("Done: {}", against_par(score, first.par)),
            None => "Continue your first try".to_owned(),
        });
        let earlier = app.store.in_progress(SLOT, &app.player).filter(|game| game.counts);
        let status = status
            .or(earlier.map(|_| "An earlier first try is still open: see the calendar".to_owned()));
        let streak = app.store.streak(&app.player, (app.now)());
        html! {
            <>
                <Portal host="live-date">{ clock::weekday_name(app.today) }</Portal>
                <Portal host="live-daily">{ status }</Portal>
                <Portal host="live-week">{ calendar::week(app) }</Portal>
                <Portal host="live-streak">
                    { (streak > 0).then(|| count(streak, "day") + " running") }
                </Portal>
            </>
        }
    }

    fn result(&self, game: &Listing) -> (String, Option<Verdict>) {
        let Some(daily) = daily_of(&game.setup) else {
            return (String::new(), None);
        };
        let words = capitalised(&against_par(game.standing.score as u32, daily.par()));
        (words, game.counts.then(|| judged(game.standing.score, daily)))
    }

    fn streaks(&self, app: &AppContext, games: &[&Listing]) -> Option<[Tally; 2]> {
        let (store, player) = (&app.store, &app.player);
        let dates = games.iter().filter_map(|game| daily_of(&game.setup)).map(Daily::date);
        let ends =
            dates.filter(|date| date.next().is_none_or(|next| !store.daily_done(player, next)));
        let now = store.streak(player, (app.now)());
        let longest = ends.map(|end| store.days_running(player, end)).fold(now, usize::max);
        Some([
            (now, if now == 1 { "day running" } else { "days running" }),
            (longest, "longest streak"),
        ])
    }
}
