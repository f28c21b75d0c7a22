//! Today's deal: one round of Tactics, the same for everyone on a date.

use crate::browser::page;
use crate::engine::Date;
use crate::engine::high_card::{Daily, Par, Settings};
use crate::storage::{SavedGame, Slot};
use crate::ui::Query;
use crate::ui::env::{Env, use_env};
use crate::ui::hooks::{use_model, use_slices};
use crate::ui::play::SetupProps;
use crate::ui::widgets::{CopyButton, Keyboard, all, dead_end, fan, group, line, link};
use crate::ui::widgets::{next_button, panel, say, stage, use_form};
use crate::ui::words::{count, day};
use yew::prelude::*;

struct Dealing {
    par: Par,
    daily: Option<Daily>,
    /// Whether Start was pressed before par was known.
    wanted: bool,
}

#[function_component]
pub fn DailyFoyer(props: &SetupProps) -> Html {
    let env = use_env();
    let today = *use_memo((), |()| env.today());
    let asked = props
        .query
        .get("date")
        .map_or(Ok(today), |text| Date::up_to(text, today));
    let date = asked.unwrap_or(today);
    let model = use_model(|| Dealing {
        par: Par::new(date),
        daily: None,
        wanted: false,
    });
    let start = {
        let env = env.clone();
        props.on_start.reform(move |daily| game_of(&env, daily))
    };
    let start_if_ready = move |dealing: &mut Dealing| {
        if let Some(daily) = dealing.daily.filter(|_| dealing.wanted) {
            dealing.wanted = false;
            start.emit(daily);
        }
    };
    let press = {
        let (env, start_if_ready) = (env.clone(), start_if_ready.clone());
        model.callback(move |dealing, ()| {
            // A page left open overnight still offers yesterday's deal as today's.
            if date == today && today != env.today() && open_try(&env, date).is_none() {
                return page::go(&format!("#/daily?date={}", env.today()));
            }
            dealing.wanted = true;
            start_if_ready(dealing);
        })
    };
    let dealing = model.get();
    use_slices(
        dealing.daily.is_none(),
        model.worker(move |dealing| {
            dealing.daily = dealing.daily.or_else(|| dealing.par.work());
            start_if_ready(dealing);
            dealing.daily.is_some()
        }),
    );
    let yesterday = || Query::parse(&format!("date={}", date.previous().unwrap_or(date)));
    let form = use_form(&yesterday, &Query::default());
    if let Err(why) = asked {
        return dead_end("No such deal", &why.to_string());
    }

    let (label, standing) = match env.store.daily_result(date) {
        _ if open_try(&env, date).is_some() => ("Continue", "Your first try is still open."),
        None if date == today => ("Start", "Your first try counts."),
        _ => ("Start", "This is practice: it does not count."),
    };
    let par = match dealing.daily {
        Some(daily) => format!(
            "Par is {}: sharp’s score in your seat.",
            count(daily.par() as usize, "hand")
        ),
        None if dealing.wanted => "Dealing…".to_owned(),
        None => "Working out par…".to_owned(),
    };
    let title = if date == today {
        "Today’s deal".to_owned()
    } else {
        format!("The deal of {}", day(date))
    };
    let scene = all([
        fan(),
        say(
            &title,
            &format!("One round of Tactics against three sharp players. {standing}"),
        ),
        line("odds", &par),
        daily_result(&env, date, None),
    ]);
    let earlier = Date::up_to(&form.get("date"), today);
    let open = earlier
        .ok()
        .map(|date| Callback::from(move |()| page::go(&format!("#/daily?date={date}"))));
    let fields = all([
        form.field(
            "date",
            "Date",
            Keyboard::Code,
            earlier.err(),
            "Year, month and day.",
        ),
        html! { <button class="button">{"Open that deal"}</button> },
    ]);
    let other = match date == today {
        true => link("Yesterday’s deal", &format!("#/daily?{}", yesterday())),
        false => link("Today’s deal", &format!("#/daily?date={today}")),
    };
    let practice = panel("Practise an earlier day", form.around(fields, open));
    stage(
        Slot::Daily,
        group("middle", scene),
        all([next_button(label, press), other]),
        practice,
    )
}

/// The first try at `date`, if it is unfinished and has not been deleted.
fn open_try(env: &Env, date: Date) -> Option<SavedGame> {
    let first = env
        .store
        .daily_result(date)
        .filter(|first| first.score.is_none())?;
    env.store.game(&first.id)
}

/// The open first try at `daily` if there is one, and otherwise a new game.
fn game_of(env: &Env, daily: Daily) -> SavedGame {
    let date = daily.date();
    let counts = date == env.today() && env.store.daily_result(date).is_none();
    open_try(env, date).unwrap_or_else(|| env.new_game(Settings::daily(daily).into(), counts))
}

/// The first try at `date`, to copy; or a word that the game `just_played` was only practice.
pub fn daily_result(env: &Env, date: Date, just_played: Option<&str>) -> Html {
    let first = env.store.daily_result(date);
    let first = first.filter(|first| just_played.is_none_or(|id| id == first.id));
    let Some((score, first)) = first.and_then(|first| Some((first.score?, first))) else {
        return line(
            "detail",
            just_played.map_or("", |_| "That was practice: it does not count."),
        );
    };
    let against = super::speech::against_par(score, first.par);
    let hinted = if first.hinted { ", with hints" } else { "" };
    let streak = count(env.store.streak(date), "day");
    let result = format!("Parlour {date}: {against}{hinted}. {streak} running.");
    let copied = format!("{result}\n{}", page::address("#/daily"));
    let text = Callback::from(move |()| copied.clone());
    let copy = group("row", html! { <CopyButton label="Copy result" {text} /> });
    panel("Your first try", all([line("", &result), copy]))
}
