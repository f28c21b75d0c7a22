use crate::browser::clock;
use crate::storage::Listing;
use crate::ui::components::{Button, Confirm, Panel};
use crate::ui::context::use_app;
use crate::ui::words::count;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ClearOldGamesProps {
    pub on_cleared: Callback<()>,
}

/// Makes room, by deleting the older half of the finished games.
#[component]
pub fn ClearOldGames(ClearOldGamesProps { on_cleared }: &ClearOldGamesProps) -> Html {
    let (app, doomed) = (use_app(), use_state(Vec::<Listing>::new));
    let ask = {
        let (store, doomed) = (app.store.clone(), doomed.setter());
        move |()| doomed.set(store.older_half())
    };
    let on_answer = {
        let doomed = doomed.clone();
        on_cleared.reform(move |yes| {
            if yes {
                app.store.delete(&doomed);
            }
            doomed.set(Vec::new());
        })
    };
    html! {
        <Panel title="Making room">
            <p class="note">
                { "The older half of the finished games can go, whoever played them. Scores and streaks stay." }
            </p>
            <Button label="Clear old games" onclick={ask} />
            if let Some(latest) = doomed.first() {
                <Confirm
                    question={format!("Clear {}?", count(doomed.len(), "old game"))}
                    detail={format!("They are everyone’s finished games up to {}. Only a backup can bring them back.", clock::moment_name(latest.played))}
                    yes="Yes, clear"
                    {on_answer}
                />
            }
        </Panel>
    }
}
