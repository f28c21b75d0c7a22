use super::presses::use_presses;
use super::session::{Doubt, Session};
use super::table::{Controls, TableProps};
use super::{ending, pacing};
use crate::browser::page;
use crate::storage::{Pace, SavedGame, Store};
use crate::ui::env::use_env;
use crate::ui::hooks::{use_model, use_slices, use_timer};
use crate::ui::widgets::{Confirm, all, button, group};
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

#[derive(Properties)]
pub struct LiveProps {
    /// The game as it stood when the table opened.
    pub game: SavedGame,
    pub on_start: Callback<SavedGame>,
    /// Leaves the table for its set-up.
    pub on_leave: Callback<()>,
}

impl PartialEq for LiveProps {
    fn eq(&self, other: &Self) -> bool {
        self.game.id == other.game.id
    }
}

/// A table with someone playing at it.
#[function_component]
pub fn Live(props: &LiveProps) -> Html {
    let env = use_env();
    let pace = env.preferences.pace;
    let model = use_model(|| Session::resume(env.services.clone(), props.game.clone()));
    model.get_mut().at_once = pace == Pace::Instant;
    use_memo((), |()| {
        let (key, leave) = (Store::game_key(&props.game.id), props.on_leave.clone());
        let catch_up = model.callback(|session, ()| session.catch_up());
        let on_storage = move |event: &Event| {
            let event: &StorageEvent = event.unchecked_ref();
            match (event.old_value(), event.new_value()) {
                _ if event.key().as_ref() != Some(&key) => {}
                // It was deleted or erased in another tab, and playing on would bring it back.
                (Some(old), None) if Store::is_sound(&key, &old) => leave.emit(()),
                _ => catch_up.emit(()),
            }
        };
        page::listen("storage", Box::new(on_storage))
    });

    let ask = use_presses(&model, Session::ask);
    let session = model.get();
    let (frame, over) = (session.frame.clone(), session.is_over());
    let beat =
        (frame.is_behind() || session.playing_itself).then(|| pacing::schedule(&frame.shown, pace));
    use_timer(beat, model.callback(|session, ()| session.beat()));
    use_slices(session.is_thinking(), model.worker(Session::think));
    let ending = use_memo(over, |&over| {
        over.then(|| ending::of(&env, &session.saved, props))
    });
    let [extra, footer, panels] = (*ending).clone().unwrap_or_default();

    let table = TableProps {
        frame,
        controls: (!over).then(|| Controls {
            ask,
            playing_itself: session.playing_itself,
            hint: session.hint,
        }),
        totals: session.totals.clone().filter(|_| over),
        extra,
        footer,
        panels: match over {
            true => panels,
            false => group("leave", button("New game", props.on_leave.clone())),
        },
    };
    let answer = model.callback(Session::resolve_doubt);
    let question = session.doubt.map(|(doubt, _)| confirm(doubt, answer));
    all([table.table(), question.unwrap_or_default()])
}

fn confirm(doubt: Doubt, answer: Callback<bool>) -> Html {
    let (question, detail, yes) = match doubt {
        Doubt::QuitWithStake => (
            "Quit this game?",
            "Quitting loses the game, and your bet with it.",
            "Yes, quit",
        ),
        Doubt::FirstHint => (
            "Take a hint?",
            "A game with hints is marked so in your history, and stays off any scoreboard.",
            "Show the hint",
        ),
        Doubt::GiveUpChallenge => (
            "Give up the Challenge?",
            "The goal is still in reach. Finishing now counts as a loss.",
            "Yes, give up",
        ),
    };
    html! { <Confirm {question} {detail} {yes} {answer} /> }
}
