//! The page before a daily deal.

use super::super::{HighCardUi, pieces::Fan};
use super::calendar::{Calendar, address};
use super::dealing::{game_of, unfinished, use_daily, would_count};
use super::result::{Week, catch_up, result_line};
use super::{SLOT, date_in, title_of};
use crate::browser::clock;
use crate::engine::Date;
use crate::storage::results::daily::DailyResults;
use crate::ui::components::{Button, DeadEnd, Headline, LinkButton, Stage};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::play::{ResultsUi, SetupProps, ShareButton};
use crate::ui::words::count;
use std::iter::successors;
use yew::prelude::*;

#[component]
pub fn DailyStartPage(props: &SetupProps) -> Html {
    match date_in(&use_app(), &props.query) {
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
    let daily = use_daily(date);
    let results = use_store(|store| DailyResults::of(store, &app.player));

    // Whether to start the game once par has been computed.
    let wanted = use_state(|| false);
    {
        let (app, wanted, on_start) = (app.clone(), wanted.clone(), setup.on_start.clone());
        use_effect_with((*wanted, daily), move |&(is_wanted, daily)| {
            if let Some(game) = is_wanted.then(|| game_of(&app, date, daily)).flatten() {
                wanted.set(false);
                on_start.emit(game);
            }
        });
    }

    let (label, standing) = match unfinished(&app, date) {
        Some(game) if game.counts => ("Continue", "Your first try is not finished."),
        Some(_) => ("Continue", "This is practice, so it doesn’t count for your streak."),
        None if would_count(&app, date) => ("Start", "Your first try counts for your streak."),
        None => ("Start", "This is practice, so it doesn’t count for your streak."),
    };
    let par = match &daily {
        Some(daily) => format!(
            "Par is {}: an expert would take that many with your cards.",
            count(daily.par() as usize, "hand")
        ),
        None if *wanted => "Dealing…".to_owned(),
        None => "Working out par…".to_owned(),
    };
    let puzzle = match results.stars(date) as usize {
        0 => "This day also has a puzzle.".to_owned(),
        stars => format!("You solved this day’s puzzle, with {}.", count(stars, "star")),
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
                    detail={format!("Everyone gets the same 13 cards on this day. Take as many hands as you can. {standing}")}
                />
                <p class="odds">{ par }</p>
                <div class="offer">
                    <p>{ puzzle }</p>
                    <LinkButton label="Open the puzzle" href={format!("#/puzzle?date={date}")} />
                </div>
                if let Some(result) = result_line(&results, date) {
                    <div class="offer">
                        <p>{ format!("Your first try: {result}.") }</p>
                        if let Some(game) = results.on(date).and_then(|first| app.store.game(&first.id)) {
                            <ShareButton game_ui={&HighCardUi as &dyn ResultsUi} record={game.record.clone()} saved={game} />
                        }
                    </div>
                    <Week />
                } else if to_catch_up != Some(date) {
                    { catch_up(&app, &results) }
                }
                for day in missed {
                    <div class="offer">
                        <p>{ "You missed this day. If you play it now, it still counts for your streak." }</p>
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
