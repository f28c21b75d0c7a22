use crate::browser::sound::{self, Sound};
use crate::storage::{Preferences, Slot};
use crate::ui::components::{Art, Button, Dialog, Portal, Rules};
use crate::ui::context::use_app;
use crate::ui::lazy::lazy_fn;
use yew::prelude::*;

lazy_fn! {
    static HOW_TO_PLAY: fn((Slot, Callback<()>)) -> Html = |(slot, on_close)| html! {
        <Dialog label="How to play" on_close={&on_close}>
            <h2>{ "How to play" }</h2>
            <Rules {slot} />
            <div class="row"><Button label="Close" onclick={on_close} /></div>
        </Dialog>
    }, in pages;
}

#[derive(Properties, PartialEq)]
pub struct TableToolsProps {
    pub slot: Slot,
}

/// The header's buttons for the rules and the sound.
#[component]
pub fn TableTools(&TableToolsProps { slot }: &TableToolsProps) -> Html {
    let (app, reading) = (use_app(), use_state(|| false));
    let (store, audible) = (app.store.clone(), app.preferences.sound);
    let switch_sound = Callback::from(move |_| {
        store.set_preferences(Preferences { sound: !audible, ..store.preferences() });
        if !audible {
            sound::play(Sound::Chips);
        }
    });
    let set_reading = reading.setter();
    let read = Callback::from(move |open| set_reading.set(open));
    html! {
        <>
            <Portal host="tools">
                <button
                    type="button"
                    aria-label="Sound"
                    aria-pressed={audible.to_string()}
                    onclick={switch_sound}
                >
                    <Art class="icon" symbol={if audible { "sound-on" } else { "sound-off" }} />
                </button>
                <button type="button" aria-label="How to play" onclick={read.reform(|_| true)}>
                    <Art class="icon" symbol="help" />
                </button>
            </Portal>
            if *reading {
                { HOW_TO_PLAY.render((slot, read.reform(|()| false))) }
            }
        </>
    }
}
