//! High Card's menu, and the screens between it and the table.

use super::person_form::PersonForm;
use super::setup::HighCardSetup;
use crate::engine::high_card::Person;
use crate::storage::Slot;
use crate::ui::env::{Env, use_env};
use crate::ui::hooks::use_model;
use crate::ui::play::SetupProps;
use crate::ui::widgets::{
    Button, all, button, fan, group, line, link, next_button, next_link, panel, say, stage, toggle,
    when,
};
use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Screen {
    Menu,
    /// Correcting the player's information, or entering the first.
    Information,
    AnotherPerson,
    GuestNotice,
    /// Registering on the way to a game.
    Register,
    Setup,
    Goodbye,
}

#[function_component]
pub fn HighCardFoyer(props: &SetupProps) -> Html {
    let env = use_env();
    let model = use_model(|| Screen::Menu);
    let show = model.callback(|screen, next| *screen = next);
    let to = |screen| show.reform(move |()| screen);
    let felt = |headline, detail, actions| {
        let scene = group("middle", all([fan(), say(headline, detail)]));
        stage(Slot::HighCard, scene, actions, Html::default())
    };
    let screen = *model.get();
    match screen {
        Screen::Menu => menu(&env, !props.query.is_empty(), &show),
        Screen::Information | Screen::AnotherPerson | Screen::Register => {
            let editing = env.store.player().filter(|_| screen == Screen::Information);
            let saved = to(if screen == Screen::Register {
                Screen::Setup
            } else {
                Screen::Menu
            });
            html! { <PersonForm {editing} {saved} cancel={to(Screen::Menu)} /> }
        }
        Screen::GuestNotice => felt(
            "Playing as a guest",
            "A guest’s score is not recorded. Register, and your wins go on the scoreboard.",
            all([
                next_button("Continue as guest", to(Screen::Setup)),
                button("Register", to(Screen::Register)),
            ]),
        ),
        Screen::Setup => html! { <HighCardSetup setup={props.clone()} back={to(Screen::Menu)} /> },
        Screen::Goodbye => felt(
            "Goodbye",
            "Thank you for playing. Your seat will keep.",
            next_link("Back to the lobby", "#/"),
        ),
    }
}

fn menu(env: &Env, from_link: bool, show: &Callback<Screen>) -> Html {
    let player = env.store.player();
    let item = |key, label, screen| {
        let next = key == "2";
        let class = if next { "button brass" } else { "button" };
        let item = Button {
            label,
            class,
            key: Some(key),
            next,
            ..Button::default()
        };
        item.on(show.reform(move |()| screen))
    };
    let play = player
        .as_ref()
        .map_or(Screen::GuestNotice, |_| Screen::Setup);
    let items = all([
        item("1", "Enter player's information", Screen::Information),
        item("2", "Play", play),
        item("3", "Exit", Screen::Goodbye),
    ]);
    let scene = all([
        fan(),
        say("High Card", "The highest card takes the hand."),
        when(from_link, || {
            line(
                "odds",
                "Your link has set up a game. Choose Play to take your seat.",
            )
        }),
        people(env, player.map(|(id, _)| id), show),
    ]);
    let wins = all([
        line("note", "Win as a registered player and your score is kept."),
        link("See all scores", "#/scoreboard"),
    ]);
    stage(
        Slot::HighCard,
        group("middle", scene),
        group("menu", items),
        panel("Scores", wins),
    )
}

/// Everyone on this device, to switch between.
fn people(env: &Env, current: Option<String>, show: &Callback<Screen>) -> Html {
    let people = env.store.people();
    if people.is_empty() {
        return Html::default();
    }
    let choice = |label: &str, id: Option<String>| {
        let (store, playing) = (env.store.clone(), id == current);
        let switch = show.reform(move |()| {
            store.switch_player(id.as_deref());
            Screen::Menu
        });
        // Two people may have one name, and buttons side by side are keyed by theirs.
        group("", toggle(label, playing, switch))
    };
    let person = |(id, person): (String, Person)| choice(person.full_name().as_str(), Some(id));
    let choices = all([
        people.into_iter().map(person).collect(),
        choice("Guest", None),
        button("Add someone", show.reform(|()| Screen::AnotherPerson)),
    ]);
    all([
        line("detail", "Who is at the table?"),
        group("row people", choices),
    ])
}
