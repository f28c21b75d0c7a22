//! The parts of the lobby that depend on what is stored. The rest of it is plain HTML in `index.html`.

mod games;
mod today;

use crate::storage::results::matches::{deal_waiting, matches_of};
use crate::storage::{Listing, Player, Store};
use crate::ui::components::{Face, Page, Portal, Portrait};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::links;
use crate::ui::play::{deal_address, rival_name};
use yew::prelude::*;

/// What a card shows in place of its fixed text.
#[derive(Default)]
struct Card {
    /// Replaces the game's description.
    status: Option<String>,
    /// Replaces the main button.
    action: Option<Action>,
}

struct Action {
    label: String,
    href: String,
}

impl Action {
    /// The button that continues `game`, which is called `name`.
    fn continuing(game: &Listing, name: &str) -> Self {
        Self { label: format!("Continue {name}"), href: links::resume(game.slot(), &game.id) }
    }
}

/// Puts `text` into the element of `index.html` with the id `live-NAME`.
fn live(name: &str, text: impl Into<Html>) -> Html {
    html! { <Portal host={format!("live-{name}")}>{ text.into() }</Portal> }
}

fn card(name: &str, Card { status, action }: Card) -> Html {
    let button = |Action { label, href }| html! { <a class="button primary" {href}>{ label }</a> };
    html! {
        <>
            { live(name, status.unwrap_or_default()) }
            { live(&format!("{name}-action"), action.map(button).unwrap_or_default()) }
        </>
    }
}

/// The notice of a deal that a friend has played and `player` has not.
fn your_turn(store: &Store, player: &Player) -> Option<Html> {
    let matches = matches_of(store, player);
    let (played, deal) = matches.iter().find_map(|it| Some((it, deal_waiting(it, player)?)))?;
    let friend = played.entrants().iter().find(|it| it.score(deal).is_some())?;
    Some(html! {
        <div class="notice turn-notice">
            <p>{ format!("It is your turn: {} has played deal {}.", rival_name(&friend.name), deal + 1) }</p>
            <a class="button" href={deal_address(played, deal)}>{ "Take your turn" }</a>
        </div>
    })
}

#[derive(Properties, PartialEq)]
pub struct LobbyProps {
    /// Renders the dialog that asks who is playing, given the callback that closes it.
    pub player_dialog: Callback<Callback<()>, Html>,
}

#[component]
pub fn Lobby(props: &LobbyProps) -> Html {
    let (app, is_choosing) = (use_app(), use_state(|| false));
    let set_choosing = is_choosing.setter();
    let choose = Callback::from(move |open| set_choosing.set(open));
    let cards = use_store(|store: &Store| {
        html! {
            <>
                { your_turn(store, &app.player) }
                { today::view(&app) }
                { card("high-card", games::high_card(store, &app.player)) }
                { card("point-match", games::point_match(store, &app.player)) }
                { card("caesar", games::caesar(store, &app.player)) }
            </>
        }
    });
    let name = app.player.first_name().to_owned();
    html! {
        <>
            <Page title="" />
            <Portal host="live-player">
                <button
                    type="button"
                    class="link"
                    aria-label={format!("Playing as {name}. Change player")}
                    onclick={choose.reform(|_| true)}
                >
                    <Face of={Portrait::Person(name.clone().into())} />
                    <bdi translate="no">{ name }</bdi>
                </button>
            </Portal>
            { cards }
            if *is_choosing {
                { props.player_dialog.emit(choose.reform(|()| false)) }
            }
        </>
    }
}
