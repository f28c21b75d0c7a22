use crate::engine::Field;
use crate::engine::caesar::Library;
use crate::engine::referee::{REFUSED_ENTRIES, trials};
use crate::ui::components::Panel;
use yew::prelude::*;

/// The seeds and dice that exercise every rule of a Cube Caesar program.
#[component]
pub fn Seeds() -> Html {
    let label = |field| match field {
        Field::CaesarSeed => "Seed",
        Field::CaesarName => "Name",
        _ => "Dice",
    };
    html! {
        <Panel title="Seeds that try every rule">
            <p class="note">
                { "Run your program on each game for its system. Between them they reach every rule and edge." }
            </p>
            <dl class="difference">
                for &library in Library::ALL {
                    <dt>{ library.system() }</dt>
                    <dd>
                        for trial in trials(library) {
                            <code>{ format!("{} with {}", trial.seed(), trial.dice()) }</code>
                        }
                    </dd>
                }
            </dl>
            <p class="note">{ "It must also refuse these entries, and ask again." }</p>
            <dl class="difference">
                for &(field, entries) in REFUSED_ENTRIES {
                    <dt>{ label(field) }</dt>
                    <dd>
                        for &entry in entries {
                            <code>{ if entry.is_empty() { "(empty)" } else { entry } }</code>
                        }
                    </dd>
                }
            </dl>
        </Panel>
    }
}
