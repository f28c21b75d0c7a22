use crate::storage::Player;
use crate::ui::components::Button;
use crate::ui::context::use_app;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ChooserProps {
    /// Asks for the form: to correct this player's details, or with `None` to add someone.
    pub on_edit: Callback<Option<Player>>,
}

/// Everyone on this device, to switch between.
#[component]
pub fn Chooser(ChooserProps { on_edit }: &ChooserProps) -> Html {
    let app = use_app();
    let people = app.store.people();
    let name = |player: &Player| player.person.as_ref().map(|it| it.full_name());
    let label = |player: &Player| match &player.person {
        None => "Guest".to_owned(),
        Some(person) if people.iter().filter(|it| name(it) == name(player)).count() > 1 => {
            format!("{}, {}", person.full_name().as_str(), person.details()[2])
        }
        Some(person) => person.full_name().as_str().to_owned(),
    };
    let switch_to = |player: &Player| {
        let (store, player) = (app.store.clone(), player.clone());
        app.refresh.reform(move |()| store.switch_player(&player))
    };
    let playing = app.player.clone();
    html! {
        <>
            if people.len() > 1 {
                <div class="row people" role="group" aria-label="Who is playing">
                    for player in &people {
                        <Button
                            label={label(player)}
                            pressed={player.person == playing.person}
                            onclick={switch_to(player)}
                        />
                    }
                </div>
            }
            <div class="row people">
                <Button
                    label={if people.len() > 1 { "Add someone" } else { "Register" }}
                    class="link"
                    onclick={on_edit.reform(|()| None)}
                />
                if playing.person.is_some() {
                    <Button
                        label={format!("Correct or remove {}", playing.first_name())}
                        class="link"
                        onclick={on_edit.reform(move |()| Some(playing.clone()))}
                    />
                }
            </div>
        </>
    }
}
