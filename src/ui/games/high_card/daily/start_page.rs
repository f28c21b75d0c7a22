//! The page before a daily deal.

use super::super::{HighCardUi, pieces::Fan};
use super::dealing::{game_of, unfinished, use_daily, would_count};
use super::result::result_line;
use super::title_of;
use crate::engine::Date;
use crate::storage::Slot;
use crate::storage::results::daily::first_try;
use crate::ui::components::{Button, DeadEnd, Headline, LinkButton, Stage};
use crate::ui::context::use_app;
use crate::ui::days::{Week, date_in};
use crate::ui::hooks::use_store;
use crate::ui::play::{ResultsUi, SetupProps, ShareButton};
use crate::ui::words::count;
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
    let first = use_store(|store| first_try(store, &app.player, date));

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
        None if would_count(&app, date) => {
            ("Start", "Finish your first try, and this day counts for your streak.")
        }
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
    let other_deal = |label: &'static str, date: Date| {
        html! { <LinkButton {label} href={format!("#/daily?date={date}")} /> }
    };
    let earlier = if date == app.today { "Yesterday’s deal" } else { "The deal before" };
    let actions = html! {
        <>
            <Button {label} primary=true onclick={move |()| wanted.set(true)} />
            { date.previous().map(|date| other_deal(earlier, date)) }
        </>
    };
    html! {
        <Stage slot={Slot::Daily} {actions}>
            <div class="middle">
                <Fan />
                <Headline
                    title={title_of(date, app.today)}
                    detail={format!("Everyone gets the same 13 cards on this day. Take as many hands as you can. {standing}")}
                />
                <p class="odds">{ par }</p>
                if date != app.today {
                    { other_deal("Today’s deal", app.today) }
                }
                if let Some(result) = first.as_ref().and_then(result_line) {
                    <div class="offer">
                        <p>{ format!("Your first try: {result}.") }</p>
                        if let Some(game) = first.as_ref().and_then(|first| app.store.game(&first.id)) {
                            <ShareButton game_ui={&HighCardUi as &dyn ResultsUi} record={game.record.clone()} saved={game} />
                        }
                    </div>
                    <Week />
                }
            </div>
        </Stage>
    }
}
