//! Pages that are a plain list of things to play.

use crate::browser::address;
use crate::engine::friend_match::{MOST_DEALS, Match};
use crate::storage::results::matches::{
    add_match, deal_waiting, entrant, matches_of, remove_match,
};
use crate::storage::results::tables::TableResults;
use crate::ui::components::{Button, LinkButton, Page, Panel};
use crate::ui::context::{AppContext, use_app};
use crate::ui::hooks::use_store;
use crate::ui::links;
use crate::ui::play::{deal_address, tally};
use yew::prelude::*;

/// A list of links, from each one's label, URL hash and a line about it.
fn list(choices: &[[&'static str; 3]]) -> Html {
    html! {
        <ul class="ways">
            for &[label, href, line] in choices {
                <li><a {href}>{ label }</a><p class="note">{ line }</p></li>
            }
        </ul>
    }
}

/// High Card's ways to play.
pub fn high_card() -> Html {
    let ways = [
        ["Play Prizes", "#/prizes?start=1", "Win coins and avoid traps."],
        ["Choose a Prizes table", "#/prizes?setup=1", "Four tables, each harder than the last."],
        [
            "Play Tactics",
            "#/high-card?mode=tactics&start=1",
            "Choose your cards, and take the most hands.",
        ],
        ["Play today's deal", "#/daily?start=1", "Tactics, with the same cards for everyone."],
        ["Classic", "#/high-card?mode=classic&start=1", "The original rules: the deal decides."],
        ["Set up a game", "#/high-card?setup=1", "Register, and choose the players and rounds."],
    ];
    html! { <Page title="High Card"><div class="panel plain">{ list(&ways) }</div></Page> }
}

/// Cube Caesar's ways to play.
pub fn caesar() -> Html {
    let ways = [
        ["Enter the dungeon", "#/dungeon?start=1", "Five fights, with today’s dungeon first."],
        [
            "Depths, monsters and treasures",
            "#/dungeon?setup=1",
            "Choose a depth, and see what you have met.",
        ],
        ["Play Bob", "#/caesar?start=1", "The original rules: the dice decide."],
        ["Set up a game with Bob", "#/caesar?setup=1", "Choose the seed, your name and the dice."],
    ];
    html! { <Page title="Dungeon Cube Caesar"><div class="panel plain">{ list(&ways) }</div></Page> }
}

/// The two ways to play with friends, and the player's matches.
#[component]
pub fn WithFriends() -> Html {
    let (app, is_here) = (use_app(), use_state(|| false));
    let matches = use_store(|store| matches_of(store, &app.player));
    let begin = {
        let app = app.clone();
        move |()| {
            let player = app.store.player_with_id();
            let new = Match::new((app.random)(), TableResults::of(&app.store, &player).current());
            // A match in which no deal was finished is of no use.
            let unplayed = matches_of(&app.store, &player).into_iter().filter(|it| it.deals() == 0);
            unplayed.for_each(|it| remove_match(&app.store, &player, &it));
            add_match(&app.store, &player, new.clone());
            address::go(&deal_address(&new, 0));
        }
    };
    let here = [
        ["Prizes", "#/prizes?friends=1", "Up to four people."],
        ["High Card", "#/high-card?friends=1", "Tactics or Classic, for any number."],
        ["Cube Caesar", "#/caesar?friends=1", "A friend takes Bob’s place."],
    ];
    let rows: Vec<Html> =
        matches.iter().filter(|it| it.deals() > 0).map(|it| row(&app, it)).collect();
    html! {
        <Page title="Play with friends">
            <div class="panel plain">
                <Button label="On their own phone" primary=true onclick={begin} />
                <p class="note">{ "You play a deal of Prizes and send a link. They play the same cards, and the tally goes on." }</p>
            </div>
            <div class="panel plain">
                <Button label="On this device" pressed={*is_here} onclick={{ let is_here = is_here.clone(); move |()| is_here.set(!*is_here) }} />
                <p class="note">{ "Pass it round. Nobody’s cards show until they ask." }</p>
                if *is_here {
                    { list(&here) }
                }
            </div>
            if !rows.is_empty() {
                <div class="plain"><Panel title="Your matches"><ul class="ways">{ for rows }</ul></Panel></div>
            }
        </Page>
    }
}

/// A match's tally, and what the player can do in it.
fn row(app: &AppContext, played: &Match) -> Html {
    let (waiting, last) = (deal_waiting(played, &app.player), played.deals() - 1);
    let is_last = |game: &crate::storage::Listing| {
        game.verdict.is_some() && played.deal_of(&game.setup) == Some(last)
    };
    let own = app
        .store
        .listings()
        .into_iter()
        .rfind(|it| is_last(it) && it.seat_of(&app.player).is_some());
    let is_alone = played.entrants().len() == 1 && entrant(played, &app.player).is_some();
    let (app_for_leaving, left) = (app.clone(), played.clone());
    html! {
        <li>
            <p class="strong" translate="no">{ if is_alone { "No answer yet".to_owned() } else { tally(played, &app.player) } }</p>
            <div class="row">
                if let Some(deal) = waiting {
                    <LinkButton label={format!("Your turn: deal {}", deal + 1)} href={deal_address(played, deal)} />
                } else if let Some(game) = own {
                    <LinkButton label={format!("Open deal {}", last + 1)} href={links::resume(game.slot(), &game.id)} />
                } else if played.deals() < MOST_DEALS {
                    <LinkButton label="Next deal" href={deal_address(played, last + 1)} />
                }
                <Button label="Leave this match" class="link" onclick={move |()| remove_match(&app_for_leaving.store, &app_for_leaving.player, &left)} />
            </div>
        </li>
    }
}
