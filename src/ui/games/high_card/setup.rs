use super::friends::{self, Friends};
use super::new_game::seated_game;
use crate::engine::EntryError;
use crate::engine::high_card::{Level, Mode, Players, Rounds, Settings};
use crate::storage::SavedGame;
use crate::storage::Slot;
use crate::storage::results::scoreboard::was_dealt;
use crate::ui::components::{Button, Form, Headline, RadioGroup, Stage};
use crate::ui::components::{SubmitButton, TextField, use_form};
use crate::ui::context::use_app;
use crate::ui::play::{SeedField, SetupProps, optional_seed};
use crate::ui::words::count;
use crate::ui::{Query, Services};
use yew::prelude::*;

const MODES: &[[&str; 3]] = &[
    ["classic", "Classic", "You make no choices. It is all luck."],
    ["tactics", "Tactics", "You see your cards and choose each one."],
];
const LEVELS: &[[&str; 3]] = &[
    ["casual", "Casual", "They play any card."],
    ["steady", "Steady", "They play their lowest card that wins."],
    ["sharp", "Sharp", "They think ahead."],
];

#[derive(Properties, PartialEq)]
pub struct HighCardSetupProps {
    pub setup: SetupProps,
    pub back: Callback<()>,
}

#[component]
pub fn HighCardSetup(HighCardSetupProps { setup, back }: &HighCardSetupProps) -> Html {
    let app = use_app();
    let form = use_form(&|| initial_values(&app, setup), &friends::with_fields(&setup.query));
    let (players, level) =
        (form.get("players").parse::<Players>(), form.get("level").parse::<Level>());
    let mode = Mode::parse(form.get("mode"), level.unwrap_or_default());
    let people = friends::seated(&app, form.values()).map_or(1, |it| it.len());
    let seats = players
        .and_then(|it| (people <= it.get()).then_some(it).ok_or(EntryError::MorePeopleThanSeats));
    let each = players
        .map_or("2 to 52".to_owned(), |it| format!("2 to 52 · {} each", count(it.hands(), "card")));
    let is_repeat = optional_seed(form.get("seed"))
        .ok()
        .flatten()
        .is_some_and(|seed| was_dealt(&app.store, seed));
    let (detail, hint) = match (is_repeat, &app.player) {
        (true, _) => (
            "This game is just for fun.",
            "These cards have been played here before, so a win won’t go on the scoreboard.",
        ),
        (false, player) => (
            match player.details.person() {
                Some(_) => "A win puts you on the scoreboard.",
                None if player.is_guest() => "You play as a guest.",
                None => "A win goes on the scoreboard once you register.",
            },
            "The same number gives the same cards. Only its first game here can go on the scoreboard.",
        ),
    };
    let on_submit = {
        let setup = setup.clone();
        move |values: Query| {
            let choices = values.only(&["players", "rounds", "mode", "level"]);
            game(&app, &values).map(|game| setup.start(&app.store, game, &choices))
        }
    };
    let actions = html! {
        <>
            <SubmitButton label="Start" />
            <Button label="Back" onclick={back} />
        </>
    };
    html! {
        <Stage slot={Slot::HighCard} {actions}>
            <Headline title="Set up High Card" {detail} />
            <Form form={form.clone()} {on_submit} quick_start={setup.quick_start()}>
                <div class="pair">
                    <TextField
                        form={form.clone()}
                        name="players"
                        label="Players"
                        error={seats.err()}
                        hint={each}
                    />
                    <TextField
                        form={form.clone()}
                        name="rounds"
                        label="Rounds"
                        error={form.get("rounds").parse::<Rounds>().err()}
                        hint="1 to 1000 · each has new cards"
                    />
                </div>
                <Friends form={form.clone()} />
                <RadioGroup
                    form={form.clone()}
                    name="mode"
                    legend="Mode"
                    options={MODES}
                    in_a_row=true
                    error={mode.err()}
                />
                if mode != Ok(Mode::Classic) || level.is_err() {
                    <RadioGroup
                        form={form.clone()}
                        name="level"
                        legend="Opponents"
                        options={LEVELS}
                        in_a_row=true
                        error={level.err()}
                    />
                }
                <SeedField {form} {hint} />
            </Form>
        </Stage>
    }
}

/// The game that a `start=1` link asks for.
pub fn quick_start(app: &Services, setup: &SetupProps) -> Result<SavedGame, EntryError> {
    game(app, &initial_values(app, setup).overlaid(&friends::with_fields(&setup.query)))
}

/// The form's initial values: a short game for a `start=1` link, and a seat for every friend.
fn initial_values(app: &Services, setup: &SetupProps) -> Query {
    let friends = setup.query.all("friend").len();
    let defaults = match setup.quick_start() || setup.query.get("friends").is_some() {
        true => "players=4&rounds=1&mode=tactics&level=steady",
        false => "players=4&rounds=3&mode=classic&level=steady",
    };
    let mut values = setup.initial_values(&app.store, Slot::HighCard, defaults);
    // A size that was chosen for the other mode, such as 1,000 rounds of Classic, may not suit this one.
    if setup.quick_start() && !setup.query.agrees_with(&values, &["mode"]) {
        values = values.overlaid(&Query::parse(defaults).only(&["players", "rounds"]));
    }
    match values.value("players").parse::<Players>() {
        Ok(players) if players.get() <= friends => values.with("players", &(friends + 1)),
        _ => values,
    }
}

fn game(app: &Services, values: &Query) -> Result<SavedGame, EntryError> {
    let mode = Mode::parse(values.value("mode"), values.value("level").parse()?)?;
    let (players, rounds) = (values.value("players").parse()?, values.value("rounds").parse()?);
    seated_game(app, values, &|seed| Settings::new(seed, players, rounds, mode))
}
