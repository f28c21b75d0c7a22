//! A player's games, the one last played first, and what they add up to.

mod clear;
mod from_friend;
mod progress;
mod rivalries;
mod row;
mod tallies;

use crate::browser::address;
use crate::storage::{Listing, Slot};
use crate::ui::components::{Button, Grid, LinkButton, Page};
use crate::ui::context::use_app;
use crate::ui::hooks::use_stored;
use crate::ui::{Query, games};
use clear::ClearOldGames;
use from_friend::FromFriend;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HistoryProps {
    /// `game`, `who` and `page`.
    pub query: Query,
}

#[component]
pub fn History(HistoryProps { query }: &HistoryProps) -> Html {
    let (app, view) = (use_app(), use_state(|| query.only(&["game", "who", "page"])));
    let (all, read_again) = use_stored(|| app.store.listings());
    // In the address, the place is still there after a replay and Back.
    let go = |change: &'static str| {
        let view = view.clone();
        Callback::from(move |value: String| {
            let next = (*view).clone().with("page", &1).with(change, &value);
            address::rewrite(&format!("#/history?{next}"), "");
            view.set(next);
        })
    };
    let toggle = |label: &str, name, value: &'static str, pressed: bool| {
        html! {
            <Button
                label={label.to_owned()}
                {pressed}
                onclick={go(name).reform(|()| value.to_owned())}
            />
        }
    };

    let (only, is_everyones) = (Slot::named(view.value("game")), view.value("who") == "all");
    let is_own = |game: &Listing| app.player.is(&game.owner);
    let as_friend = |game: &Listing| {
        let number = game.friends.iter().position(|id| app.player.is(id))?;
        games::at(game.slot()).as_friend(game, number)
    };
    let shown = all.iter().filter(|game| only.is_none_or(|slot| slot == game.slot()));
    let shown: Rc<[Listing]> = shown
        .filter_map(
            |game| if is_everyones || is_own(game) { Some(game.clone()) } else { as_friend(game) },
        )
        .collect();
    let listed: Vec<&Listing> = shown.iter().collect();
    let row = {
        let (app, shown) = (app.clone(), shown.clone());
        move |index: usize| row::cells(&app, &shown[index], is_everyones)
    };
    html! {
        <Page title="History">
            { from_friend::shortcut() }
            <div class="row filters">
                <div class="row" role="group" aria-label="Which games">
                    { toggle("All", "game", "all", only.is_none()) }
                    for game in games::ALL {
                        { toggle(game.short_title(), "game", game.slot().0, only == Some(game.slot())) }
                    }
                </div>
                if !all.iter().all(is_own) {
                    <div class="row" role="group" aria-label="Whose games">
                        { toggle(app.player.first_name(), "who", "me", !is_everyones) }
                        <>{ toggle("Everyone", "who", "all", is_everyones) }</>
                    </div>
                }
            </div>
            { tallies::tallies(&app, &listed, only.filter(|_| !is_everyones)) }
            <div class="columns">
                <div class="panel games">
                    if listed.is_empty() {
                        <p>{ "No games yet. Every one you play is kept here." }</p>
                        <LinkButton label="Find a table" href="#/" />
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
                    if !is_everyones {
                        { progress::progress(&app, &listed) }
                        { rivalries::rivalries(&app, &listed) }
                    }
                    for game in games::ALL {
                        { game.history_panel(&app.store, &listed) }
                    }
                    <FromFriend />
                    if all.iter().filter(|game| game.verdict.is_some()).count() > 1 {
                        <ClearOldGames on_cleared={read_again} />
                    }
                </div>
            </div>
        </Page>
    }
}
