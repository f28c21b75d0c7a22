//! The page before a daily deal.

use super::super::{new_game::new_game, pieces::Fan};
use super::calendar::{Calendar, address};
use super::result::{FirstTry, ShareResult, catch_up};
use super::{SLOT, title_of};
use crate::browser::clock;
use crate::engine::Date;
use crate::engine::high_card::{Daily, Par, Settings};
use crate::storage::SavedGame;
use crate::storage::results::daily::{DailyResults, daily_of, first_try};
use crate::ui::components::{Button, DeadEnd, Headline, LinkButton, Stage};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::{use_sliced, use_store};
use crate::ui::play::SetupProps;
use crate::ui::words::count;
use std::iter::successors;
use yew::prelude::*;

#[component]
pub fn DailyStartPage(props: &SetupProps) -> Html {
    let app = use_app();
    let latest = app.today.max(*Daily::open_at((app.now)()).end());
    match props.query.get("date").map_or(Ok(app.today), |text| Date::up_to(text, latest)) {
        Ok(date) => html! { <Deal key={date.number()} {date} setup={props.clone()} /> },
        Err(why) => html! { <DeadEnd title="No such deal" detail={why.to_string()} /> },
    }
}

#[derive(Properties, PartialEq)]
struct DealProps {
    date: Date,
    setup: SetupProps,
}

#[component]
fn Deal(&DealProps { date, ref setup }: &DealProps) -> Html {
    let app = use_app();
    let daily = use_sliced(|| {
        let mut par = Par::new(date);
        Box::new(move || par.work())
    });
    let results = use_store(|store| DailyResults::of(store, &app.player));
    let is_done = results.is_done(date);
    // Whether to start the game once par has been computed. If the day is already finished, a
    // `start=1` link shows its result instead.
    let wanted = use_state(|| setup.quick_start() && !is_done);
    {
        let (app, wanted, on_start) = (app.clone(), wanted.clone(), setup.on_start.clone());
        use_effect_with((*wanted, daily.as_deref().copied()), move |&(is_wanted, daily)| {
            let fresh = || Some(new_game(&app, Settings::daily(daily?), would_count(&app, date)));
            if let Some(game) = is_wanted.then(|| unfinished(&app, date).or_else(fresh)).flatten() {
                wanted.set(false);
                on_start.emit(game);
            }
        });
    }

    let (label, standing) = match unfinished(&app, date) {
        Some(game) if game.counts => ("Continue", "Your first try is still open."),
        Some(_) => ("Continue", "This is practice: it does not count."),
        None if would_count(&app, date) => ("Start", "Your first try counts."),
        None => ("Start", "This is practice: it does not count."),
    };
    let par = match &daily {
        Some(daily) => format!(
            "Par is {}: what the best computer player takes with your cards.",
            count(daily.par() as usize, "hand")
        ),
        None if *wanted => "Dealing…".to_owned(),
        None => "Working out par…".to_owned(),
    };
    let to_catch_up = results.streak((app.now)(), app.today).catch_up;
    let earlier = successors(date.previous(), |day| day.previous()).take(2);
    let missed = earlier
        .filter(|&day| date == app.today && would_count(&app, day) && Some(day) != to_catch_up);
    let (other, other_date) = match date.previous().filter(|_| date == app.today) {
        Some(yesterday) => ("Yesterday’s deal", yesterday),
        None => ("Today’s deal", app.today),
    };
    let actions = html! {
        <>
            <Button {label} primary=true onclick={move |()| wanted.set(true)} />
            <LinkButton label={other} href={address(other_date)} />
        </>
    };
    html! {
        <Stage
            slot={SLOT}
            class="stage dated"
            {actions}
            side={html! { <Calendar around={date} /> }}
        >
            <div class="middle">
                <Fan />
                <Headline
                    title={title_of(date, app.today)}
                    detail={format!("One round of Tactics against three opponents who think ahead. {standing}")}
                />
                <p class="odds">{ par }</p>
                if is_done {
                    <p class="strong">{ "Your first try" }</p>
                    <FirstTry {date} />
                    <div class="row">
                        <ShareResult {date} primary=false />
                    </div>
                } else if to_catch_up != Some(date) {
                    { catch_up(&app, &results) }
                }
                for day in missed {
                    <div class="offer">
                        <p>{ "It is still that day somewhere, so it counts." }</p>
                        <LinkButton
                            label={format!("Play the deal of {}", clock::day_name(day))}
                            href={address(day)}
                        />
                    </div>
                }
            </div>
        </Stage>
    }
}

/// Whether a try at `date` that began now would be the player's first, at a deal that is open.
fn would_count(app: &AppContext, date: Date) -> bool {
    Daily::open_at((app.now)()).contains(&date)
        && first_try(&app.store, &app.player, date).is_none()
}

/// The player's unfinished game of `date`: their first try, or else the one on the table.
fn unfinished(app: &AppContext, date: Date) -> Option<SavedGame> {
    let first = first_try(&app.store, &app.player, date).filter(|first| first.score.is_none());
    let on_table = app.store.in_progress(SLOT, &app.player);
    let on_table = on_table.filter(|game| daily_of(&game.setup).map(Daily::date) == Some(date));
    let mut ids = first.map(|first| first.id).into_iter().chain(on_table.map(|game| game.id));
    ids.find_map(|id| app.store.game(&id))
}
