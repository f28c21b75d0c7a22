use crate::browser::sound::{self, Sound};
use crate::storage::{Preferences, Slot};
use crate::ui::components::{Art, Button, Dialog, Portal, Rules};
use crate::ui::context::use_app;
use yew::prelude::*;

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
                <Dialog label="How to play" on_close={read.reform(|()| false)}>
                    <h2>{ "How to play" }</h2>
                    <Rules {slot} />
                    <div class="row"><Button label="Close" onclick={read.reform(|()| false)} /></div>
                </Dialog>
            }
        </>
    }
}
