use super::{Subject, seats::label};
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
    let roster = use_store(Store::roster);
    let people: Vec<&Player> = roster.active().collect();
    let switch_to = |player: &Player| {
        let (store, player) = (app.store.clone(), player.clone());
        move |()| store.switch_player(&player)
    };
    let playing = app.player.clone();
    html! {
        <>
            <div class="row people" role="group" aria-label="Who is playing">
                    for player in &people {
                        <Button
                            label={label(&roster, player)}
                            pressed={player.person == playing.person}
                            onclick={switch_to(player)}
                        /> } </div> <div class="row people">
                <Button
                    label={if people.len() > 1 { "Add someone" } else { "Register" }}
                    class="link"
                    onclick={on_edit.reform(|()| Subject::New)}
                />
                if playing.person.is_some() {
                    <Button
                        label={format!("Correct or remove {}", playing.first_name())}
                        class="link"
                        onclick={on_edit.reform(move |()| Subject::Registered(playing.clone()))}
                    />
                }
            </div>
        </>
    }
}
