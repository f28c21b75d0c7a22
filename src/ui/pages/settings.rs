use super::backup::Backup;
use crate::browser::sound::{self, Sound};
use crate::storage::{Pace, Preferences, Theme};
use crate::ui::env::use_env;
use crate::ui::widgets::{all, group, panel, span};
use crate::ui::words::capitalised;
use yew::prelude::*;

#[function_component]
pub fn Settings() -> Html {
    let env = use_env();
    let now = env.preferences;
    let input = |kind: &'static str,
                 name: &'static str,
                 label: &str,
                 checked: bool,
                 then: Preferences| {
        let store = env.store.clone();
        let onchange = env.refresh.reform(move |_: Event| {
            store.set_preferences(then);
            if then.sound && !now.sound {
                sound::play(Sound::Chips);
            }
        });
        html! {
            <label class="option"><input type={kind} {name} {checked} {onchange} />{span("name", label)}</label>
        }
    };
    let radios =
        |legend: &'static str, words: &[&str], with: &dyn Fn(&str) -> Option<Preferences>| {
            let radio = |word: &&str| {
                let then = with(word)?;
                Some(input(
                    "radio",
                    legend,
                    &capitalised(word),
                    then == now,
                    then,
                ))
            };
            let options = group("options", words.iter().filter_map(radio).collect());
            html! { <fieldset class="in-a-row"><legend>{legend}</legend>{options}</fieldset> }
        };
    let switch = |label, field: fn(&mut Preferences) -> &mut bool| {
        let mut then = now;
        let on = *field(&mut then);
        *field(&mut then) = !on;
        input("checkbox", label, label, on, then)
    };
    let switches = all([
        switch("Show the odds as you play", |it| &mut it.odds),
        switch("Four-colour deck", |it| &mut it.four_colours),
        switch("Sound", |it| &mut it.sound),
        switch("Single-key shortcuts", |it| &mut it.shortcuts),
    ]);
    let choices = all([
        radios("Theme", &Theme::WORDS, &|word| {
            Some(Preferences {
                theme: Theme::named(word)?,
                ..now
            })
        }),
        radios("Pace", &Pace::WORDS, &|word| {
            Some(Preferences {
                pace: Pace::named(word)?,
                ..now
            })
        }),
        group("options", switches),
    ]);
    group(
        "columns",
        all([panel("The table", choices), html! { <Backup /> }]),
    )
}
