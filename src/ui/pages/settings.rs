use super::backup::Backup;
use crate::browser::sound::{self, Sound};
use crate::storage::{Pace, Preferences, Theme};
use crate::ui::components::{Page, Panel};
use crate::ui::context::use_app;
use yew::prelude::*;

const THEMES: [&str; 3] = ["Like my device", "Light", "Dark"];
const PACES: [&str; 4] = ["Slow", "Normal", "Fast", "Instant"];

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
                    <span class="name">{ label }</span>
                </label>
            }
        };
    let radio = |name, word, then| option("radio", name, word, then == now, then);
    let switch = |label, on, then| option("checkbox", label, label, on, then);
    html! {
        <Page title="Settings">
            <div class="columns">
                <Panel title="Look and sound">
                    <fieldset class="in-a-row">
                        <legend>{ "Theme" }</legend>
                        <div class="options">
                            for &theme in Theme::ALL {
                                { radio("theme", THEMES[theme as usize], Preferences { theme, ..now }) }
                            }
                        </div>
                    </fieldset>
                    <fieldset class="in-a-row">
                        <legend>{ "Speed of play" }</legend>
                        <div class="options">
                            for &pace in Pace::ALL {
                                { radio("pace", PACES[pace as usize], Preferences { pace, ..now }) }
                            }
                        </div>
                    </fieldset>
                    <div class="options">
                        { switch("Show your chance to win in dice games", now.odds, Preferences { odds: !now.odds, ..now }) }
                        { switch("A different colour for each suit", now.four_colours, Preferences { four_colours: !now.four_colours, ..now }) }
                        { switch("Sound", now.sound, Preferences { sound: !now.sound, ..now }) }
                        { switch("Keyboard shortcuts, such as H for a hint", now.shortcuts, Preferences { shortcuts: !now.shortcuts, ..now }) }
                    </div>
                </Panel>
                <Backup />
            </div>
        </Page>
    }
}
