//! Sending a score back to the friend who set it.

use super::{ResultsUi, beat_link};
use crate::engine::validate_detail;
use crate::storage::{SavedGame, Store};
use crate::ui::Query;
use crate::ui::components::{Button, CopyButton, Dialog, Headline, Keyboard, TextField, use_form};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SendScoreProps {
    pub game_ui: &'static dyn ResultsUi,
    pub game: SavedGame,
    pub label: &'static str,
}

/// The button that shares the score of a game. The first time, it asks a guest for their name.
#[component]
pub fn SendScore(&SendScoreProps { game_ui, ref game, label }: &SendScoreProps) -> Html {
    let (app, is_asking) = (use_app(), use_state(|| false));
    let needs_name = use_store(Store::signature).is_none() && game.host.is_none();
    let form = use_form(&Query::default, &Query::default());
    let Some(contest) = game_ui.contest(&game.record.game().setup()) else {
        return Html::default();
    };
    let (store, game) = (app.store.clone(), game.clone());
    let text = Callback::from(move |()| {
        let link = beat_link(&store, &game).unwrap_or_default();
        format!("I {} in Parlour.\n{link}", (contest.scored)(game.record.game().standing().score))
    });
    let name = first_name(form.get("sender"));
    let sign = {
        let name = name.clone().unwrap_or_default();
        move |()| app.store.set_signature(&name)
    };
    let set_asking = is_asking.setter();
    let ask = Callback::from(move |asking| set_asking.set(asking));
    html! {
        <>
            if needs_name {
                <Button {label} primary=true onclick={ask.reform(|()| true)} />
            } else {
                <CopyButton {label} shares=true primary=true text={&text} />
            }
            if *is_asking {
                <Dialog label="Who is it from?" on_close={ask.reform(|()| false)}>
                    <Headline title="Who is it from?" detail="Your friend will see this name beside your score." />
                    <TextField
                        {form}
                        name="sender"
                        label="Your first name"
                        keyboard={Keyboard::Words("given-name")}
                        error={name.clone().err()}
                        hint="Leave it empty to send no name."
                    />
                    <div class="row">
                        if name.is_ok() {
                            <CopyButton label="Send" shares=true primary=true text={text.reform(sign)} />
                        }
                        <Button label="Close" onclick={ask.reform(|()| false)} />
                    </div>
                </Dialog>
            }
        </>
    }
}

/// The first word that was `typed`, or an empty string.
pub(super) fn first_name(typed: &str) -> Result<String, crate::engine::EntryError> {
    typed.split_whitespace().next().map_or(Ok(String::new()), validate_detail)
}
