//! A player's games, the one last played first, and what they add up to.

mod clear;
mod from_friend;
mod progress;
mod rivalries;
mod row;
mod tallies;

use crate::browser::address;
use crate::storage::{Listing, Slot, Store};
use crate::ui::components::{Grid, LinkButton, Page};
use crate::ui::context::use_app;
use crate::ui::games::prizes;
use crate::ui::hooks::use_store;
use crate::ui::play::Summary;
use crate::ui::{Query, games};
use clear::ClearOldGames;
use from_friend::FromFriend;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HistoryProps {
    /// The URL's parameters: `game`, `who` and `page`.
    pub query: Query,
}

#[component]
pub fn History(HistoryProps { query }: &HistoryProps) -> Html {
    // The filters are the state of a child, so changing one does not read every game again.
    let all = Rc::new(use_store(Store::listings));
    html! { <GameList query={query.clone()} {all} /> }
}

#[derive(Properties)]
struct GameListProps {
    query: Query,
    all: Rc<Vec<Listing>>,
}

/// Props are compared by pointer. The list also shows other stored values, so it has to render
/// again whenever the store is read again, even if the games are equal.
impl PartialEq for GameListProps {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.all, &other.all)
    }
}

#[component]
fn GameList(GameListProps { query, all }: &GameListProps) -> Html {
    let (app, view) = (use_app(), use_state(|| query.only(&["game", "who", "page"])));
    // The filters and page are kept in the address, so that Back from a replay returns to them.
    let go = |change: &'static str| {
        let view = view.clone();
        Callback::from(move |value: String| {
            let next = (*view).clone().with("page", &1).with(change, &value);
            address::rewrite(&format!("#/history?{next}"), "");
            view.set(next);
        })
    };
    let select = |label: &'static str, name: &'static str, options: Vec<(&'static str, &str)>| {
        // A `<select>` has its `value` where an `<input>` has.
        let onchange = go(name)
            .reform(|event: Event| event.target_unchecked_into::<HtmlInputElement>().value());
        let chosen = options.iter().position(|it| it.0 == view.value(name)).unwrap_or(0);
        html! {
            <select aria-label={label} {onchange}>
                for (index, (value, text)) in options.into_iter().enumerate() {
                    <option {value} selected={index == chosen}>{ text }</option>
                }
            </select>
        }
    };
    let slots = Slot::all().map(|slot| (slot.name(), games::info(slot).short_title));

    let (only, is_everyones) = (Slot::named(view.value("game")), view.value("who") == "all");
    let is_own = |game: &Listing| game.seat_of(&app.player).is_some();
    let with_summary = |game: &Listing| {
        let seat = if is_everyones { 0 } else { game.seat_of(&app.player)? };
        Some((game.clone(), games::ui_for(game.slot()).summary(game, seat)))
    };
    let shown = all.iter().filter(|game| only.is_none_or(|slot| slot == game.slot()));
    let shown: Rc<[(Listing, Summary)]> = shown.filter_map(with_summary).collect();
    let listed: Vec<&Listing> = shown.iter().map(|(game, _)| game).collect();
    let verdicts: Vec<_> = shown.iter().rev().filter_map(|(_, summary)| summary.verdict).collect();
    let row = {
        let (app, shown) = (app.clone(), shown.clone());
        move |index: usize| row::cells(&app, &shown[index].0, &shown[index].1, is_everyones)
    };
    html! {
        <Page title="History">
            { from_friend::shortcut() }
            <div class="filters">
                { select("Which games", "game", [("all", "All games")].into_iter().chain(slots).collect()) }
                if !all.iter().all(is_own) {
                    { select("Whose games", "who", vec![("me", app.player.first_name()), ("all", "Everyone")]) }
                }
            </div>
            <div class="columns">
                <div class="panel games">
                    if listed.is_empty() {
                        <p>{ "No games yet. Every one you play is kept here." }</p>
                        <LinkButton label="Choose a game" href="#/" />
                    } else {
                        <Grid
                            key={view.only(&["game", "who"]).to_string()}
                            name="Games"
                            columns={vec!["Game".into(), "Result".into()]}
                            rows={listed.len()}
                            {row}
                            page_rows=15
                            first_page={view.page()}
                            on_turn={go("page").reform(|page: usize| (page + 1).to_string())}
                        />
                    }
                </div>
                <div class="side">
                    { tallies::tallies(&app, &verdicts, only.filter(|_| !is_everyones)) }
                    if !is_everyones {
                        if only.is_none_or(|slot| slot == Slot::Prizes) {
                            { prizes::table_record(&app) }
                        }
                        { progress::progress(&app, &listed) }
                        <rivalries::Rivalries {only} />
                    }
                    { games::point_match::best_sitting(&app.store, &listed) }
                    <FromFriend />
                    if all.iter().filter(|game| game.verdict.is_some() && is_own(game)).count() > 1 {
                        <ClearOldGames />
                    }
                </div>
            </div>
        </Page>
    }
}
