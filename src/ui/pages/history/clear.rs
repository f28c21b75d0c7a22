use crate::browser::clock;
use crate::storage::Listing;
use crate::ui::components::{Button, Confirm, Panel};
use crate::ui::context::use_app;
use crate::ui::words::count;
use yew::prelude::*;

/// Makes room, by taking the older half of the player's finished games out of their history.
#[component]
pub fn ClearOldGames() -> Html {
    let (app, doomed) = (use_app(), use_state(Vec::<Listing>::new));
    let ask = {
        let (app, doomed) = (app.clone(), doomed.setter());
        move |()| {
            let mut games = app.store.listings();
            games.retain(|game| game.verdict.is_some() && game.seat_of(&app.player).is_some());
            doomed.set(games.split_off(games.len() / 2));
        }
    };
    let on_answer = {
        let doomed = doomed.clone();
        move |yes| {
            if yes {
                app.store.remove_from_history(&app.player, &doomed);
            }
            doomed.set(Vec::new());
        }
    };
    html! {
        <Panel title="Making room">
            <p class="note">
                { "Short of space? This deletes the older half of your finished games. Your scores, streak and results against friends stay, and so do other players’ games." }
            </p>
            <Button label="Clear old games" onclick={ask} />
            if let Some(latest) = doomed.first() {
                <Confirm
                    question={format!("Clear {}?", count(doomed.len(), "old game"))}
                    detail={format!("They are your finished games up to {}. Only a backup can bring them back.", clock::moment_name(latest.played))}
                    yes="Yes, clear"
                    {on_answer}
                />
            }
        </Panel>
    }
}
