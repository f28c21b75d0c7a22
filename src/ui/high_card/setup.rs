use crate::engine::high_card::{Level, Mode, Players, Rounds, Settings};
use crate::storage::Slot;

use crate::ui::env::use_env;
use crate::ui::play::{SetupProps, seed_field};
use crate::ui::widgets::{Keyboard, all, button, group, say, stage, submit, use_form, when};
use crate::ui::words::count;
use yew::prelude::*;

const MODES: [(&str, &str); 2] = [
    ("classic", "Cards are turned up as dealt. Pure luck."),
    ("tactics", "You see your cards and choose each one."),
];
const LEVELS: [(&str, &str); 3] = [("casual", ""), ("steady", ""), ("sharp", "")];

#[derive(Properties, PartialEq)]
pub struct HighCardSetupProps {
    pub setup: SetupProps,
    pub back: Callback<()>,
}

#[function_component]
pub fn HighCardSetup(HighCardSetupProps { setup, back }: &HighCardSetupProps) -> Html {
    let env = use_env();
    let opening = || {
        let (players, rounds) = (Players::default(), Rounds::default());
        let level = Level::default().word();
        let defaults = format!("players={players}&rounds={rounds}&mode=classic&level={level}");
        setup.opening(&env.store, Slot::HighCard, &defaults)
    };
    let form = use_form(&opening, &setup.query);

    let players = form.get("players").parse::<Players>();
    let rounds = form.get("rounds").parse::<Rounds>();
    let level = form.get("level").parse::<Level>();
    let mode = Mode::parse(&form.get("mode"), level.unwrap_or_default());
    let (seed, seed_field) = seed_field(&form, &|seed| match env.store.was_dealt(seed) {
        true => "This seed has been played on this device, so it can’t earn a scoreboard row.",
        false => "A given seed can earn a scoreboard row only the first time it is played here.",
    });

    let each = players.map_or("2 to 52".to_owned(), |players| {
        format!("2 to 52 · {} each", count(players.hands(), "card"))
    });
    let sizes = all([
        form.field("players", "Players", Keyboard::Digits, players.err(), &each),
        form.field(
            "rounds",
            "Rounds",
            Keyboard::Digits,
            rounds.err(),
            "1 to 1000",
        ),
    ]);
    let wants_level = mode != Ok(Mode::Classic) || level.is_err();
    let levels = when(wants_level, || {
        form.choice("level", "Opponents", &LEVELS, level.err())
    });
    let fields = all([
        group("pair", sizes),
        form.choice("mode", "Mode", &MODES, mode.err()),
        group("in-a-row", levels),
        seed_field,
    ]);
    let who = match env.store.player() {
        Some(_) => "A win puts you on the scoreboard.",
        None => "You play as a guest.",
    };
    let accept = match (players, rounds, mode, level, seed) {
        (Ok(players), Ok(rounds), Ok(mode), Ok(_), Ok(seed)) => {
            let choices = form.query(&["players", "rounds", "mode", "level"]);
            Some(setup.on_start.reform(move |()| {
                env.store.remember_choices(Slot::HighCard, &choices);
                let counts = seed.is_none_or(|seed| !env.store.was_dealt(seed));
                let settings =
                    Settings::new(seed.unwrap_or_else(&*env.random), players, rounds, mode);

                env.new_game(settings.into(), counts)
            }))
        }
        _ => None,
    };
    stage(
        Slot::HighCard,
        all([say("Set the table", who), form.around(fields, accept)]),
        all([submit("Start", true), button("Back", back.clone())]),
        Html::default(),
    )
}
