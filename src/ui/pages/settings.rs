use super::backup::Backup;
use crate::browser::sound::{self, Sound};
use crate::storage::{Pace, Preferences, Theme};
use crate::ui::components::{Page, Panel};
use crate::ui::context::use_app;
use crate::ui::words::capitalised;
use yew::prelude::*;

#[component]
pub fn Settings() -> Html {
    let app = use_app();
    let now = app.preferences;
    let option =
        |kind: &'static str, name: &'static str, label: &str, checked: bool, then: Preferences| {
            let store = app.store.clone();
            let onchange = Callback::from(move |_: Event| {
                store.set_preferences(then);
                if then.sound && !now.sound {
                    sound::play(Sound::Chips);
                }
            });
            html! {
                <label class="option">
                    <input type={kind} {name} {checked} {onchange} />
                    <span class="name">{ capitalised(label) }</span>
                </label>
            }
        };
    let radio = |name, word, then| option("radio", name, word, then == now, then);
    let switch = |label, on, then| option("checkbox", label, label, on, then);
    html! {
        <Page title="Settings">
            <div class="columns">
                <Panel title="The table">
                    <fieldset class="in-a-row">
                        <legend>{ "Theme" }</legend>
                        <div class="options">
                            for theme in Theme::ALL {
                                { radio("theme", theme.word(), Preferences { theme, ..now }) }
                            }
                        </div>
                    </fieldset>
                    <fieldset class="in-a-row">
                        <legend>{ "Pace" }</legend>
                        <div class="options">
                            for pace in Pace::ALL {
                                { radio("pace", pace.word(), Preferences { pace, ..now }) }
                            }
                        </div>
                    </fieldset>
                    <div class="options">
                        { switch("Show the odds as you play", now.odds, Preferences { odds: !now.odds, ..now }) }
                        { switch("Four-colour deck", now.four_colours, Preferences { four_colours: !now.four_colours, ..now }) }
                        { switch("Sound", now.sound, Preferences { sound: !now.sound, ..now }) }
                        { switch("Single-key shortcuts", now.shortcuts, Preferences { shortcuts: !now.shortcuts, ..now }) }
                    </div>
                </Panel>
                <Backup />
            </div>
        </Page>
    }
}
