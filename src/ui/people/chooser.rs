use super::player_buttons::PlayerButtons;
use super::subject::Subject;
use crate::storage::{Player, Store};
use crate::ui::components::Button;
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    /// Asks for the form that adds or corrects someone.
    pub on_edit: Callback<Subject>,
}

/// Everyone on this device, to switch between.
#[component]
pub fn Chooser(ChooserProps { on_edit }: &ChooserProps) -> Html {
    let app = use_app();
    let players: Vec<Player> = use_store(Store::roster).active().cloned().collect();
    let (store, playing, has_others) = (app.store.clone(), app.player, players.len() > 1);
    let edit = |label: String, subject: Subject| {
        html! { <Button {label} class="link" onclick={on_edit.reform(move |()| subject.clone())} /> }
    };
    html! {
        <>
            <PlayerButtons
                name="Who is playing"
                {players}
                chosen={playing.clone()}
                on_choose={move |player| drop(store.choose(&player))}
            />
            <div class="row people">
                if has_others {
                    { edit("Add someone".to_owned(), Subject::New) }
                }
                if playing.is_guest() {
                    { edit("Register".to_owned(), Subject::Register(playing)) }
                } else {
                    { edit(format!("Correct or remove {}", playing.first_name()), Subject::Correct(playing)) }
                }
            </div>
        </>
    }
}
