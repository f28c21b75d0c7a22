use crate::engine::Dice;
use crate::engine::point_match::{Mode, Settings};
use crate::storage::Slot;

use crate::ui::env::use_env;
use crate::ui::play::{SetupProps, seed_field};
use crate::ui::widgets::{all, dice, group, say, stage, submit, use_form};
use yew::prelude::*;

const MODES: [(&str, &str); 2] = [
    ("classic", "Start with $50 and play as long as you like."),
    (
        "challenge",
        "Reach $1,000 within 8 games. Every bet matters.",
    ),
];

#[function_component]
pub fn PointMatchSetup(props: &SetupProps) -> Html {
    let env = use_env();
    let opening = || props.opening(&env.store, Slot::PointMatch, "mode=classic");
    let form = use_form(&opening, &props.query);
    let mode = form.get("mode").parse::<Mode>();
    let (seed, seed_field) = seed_field(&form, &|_| "The same seed always gives the same dice.");
    let fields = all([form.choice("mode", "Mode", &MODES, mode.err()), seed_field]);
    let accept = mode.ok().zip(seed.ok()).map(|(mode, seed)| {
        let (env, choices) = (env.clone(), form.query(&["mode"]));
        props.on_start.reform(move |()| {
            env.store.remember_choices(Slot::PointMatch, &choices);
            let settings = Settings::new(seed.unwrap_or_else(&*env.random), mode);
            env.new_game(settings.into(), false)
        })
    });
    let emblem = group("emblem", dice(Some(Dice::new(5, 6)), 0));
    let welcome = say(
        "Point Match",
        "Race the computer to the point. A win pays three to one.",
    );
    stage(
        Slot::PointMatch,
        all([
            group("middle", all([emblem, welcome])),
            form.around(fields, accept),
        ]),
        submit("Start", true),
        Html::default(),
    )
}
