use crate::engine::caesar::{CRand, Odds, Seed, Settings, WORD_LENGTH};
use crate::engine::caesar::{generate_word, valid_seed, validate_player_name, validate_sides};
use crate::storage::Slot;

use crate::ui::env::use_env;
use crate::ui::play::SetupProps;
use crate::ui::widgets::{
    Keyboard, all, button, group, line, panel, say, stage, submit, tiles, use_form,
};
use yew::prelude::*;

/// An average game longer than this deserves a warning.
const LONG_GAME_ROUNDS: usize = 30;

#[function_component]
pub fn CaesarSetup(props: &SetupProps) -> Html {
    let env = use_env();
    let opening = || props.opening(&env.store, Slot::Caesar, "dice=3x3");
    let form = use_form(&opening, &props.query);
    let seed = valid_seed(&form.get("seed"));
    let name = validate_player_name(&form.get("name"));
    let sides = validate_sides(&form.get("dice"));

    let word = seed.map(|seed| generate_word(&mut CRand::new(seed)));
    let word = match word {
        Ok(word) => tiles(&word, WORD_LENGTH, format!("The word is {word}")),
        Err(_) => tiles("?????", 0, "No word yet".to_owned()),
    };
    let length = match sides.map(|sides| (Odds::new(sides).mean_rounds() + 0.5) as usize) {
        Ok(rounds @ LONG_GAME_ROUNDS..) => {
            format!("Warning: a long game, {rounds} rounds on average. You can skip to the end.")
        }
        Ok(rounds) => format!("The sides of your two dice. About {rounds} rounds a game."),
        Err(_) => "The sides of your two dice, 1 to 5 each.".to_owned(),
    };
    let random = env.random.clone();
    let pick = form
        .setter("seed")
        .reform(move |()| Seed::picked_by(random()).to_string());
    let seed_field = form.field(
        "seed",
        "Seed",
        Keyboard::Digits,
        seed.err(),
        "1 to 9999. It sets the word and every roll.",
    );
    let name_fault = name.as_ref().err().copied();
    let fields = all([
        group(
            "with-button",
            all([seed_field, button("Pick for me", pick)]),
        ),
        word,
        form.field(
            "name",
            "Name",
            Keyboard::Words("nickname"),
            name_fault,
            "2 to 8 letters.",
        ),
        form.field("dice", "Dice", Keyboard::Code, sides.err(), &length),
    ]);
    let accept = match (seed, name, sides) {
        (Ok(seed), Ok(name), Ok(sides)) => {
            let (env, choices) = (env.clone(), form.query(&["name", "dice"]));
            Some(props.on_start.reform(move |()| {
                env.store.remember_choices(Slot::Caesar, &choices);
                env.new_game(Settings::new(seed, name.clone(), sides).into(), false)
            }))
        }
        _ => None,
    };
    let welcome = say(
        "Welcome to the dungeon",
        "Roll lower than Bob and you take a letter.",
    );
    let for_learners = "A seed plays here as it does in a C program on Linux, with the GNU C library’s \
                        rand(). Windows and macOS have other generators, so their games differ.";
    stage(
        Slot::Caesar,
        all([welcome, form.around(fields, accept)]),
        submit("Start", true),
        panel("Checking your C version?", line("note", for_learners)),
    )
}
