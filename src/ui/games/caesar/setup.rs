use super::people::{People, people, seat_name};
use super::tiles::Tiles;
use crate::engine::EntryError;
use crate::engine::caesar::{CRand, Library, Odds, Seed, Settings, Sides, WORD_LENGTH};
use crate::engine::caesar::{generate_word, valid_seed, validate_player_name, validate_sides};
use crate::storage::SavedGame;
use crate::storage::Slot;
use crate::ui::components::{Button, Form, Headline, Keyboard, LinkButton, RadioGroup};
use crate::ui::components::{Stage, SubmitButton, TextField, use_form};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::people::{add_buttons, seat_note};
use crate::ui::play::SetupProps;
use crate::ui::{Query, Services};
use yew::prelude::*;

/// An average game longer than this deserves a warning.
const LONG_GAME_ROUNDS: usize = 30;
const LIBRARIES: &[[&str; 3]] =
    &[["linux", "Linux", ""], ["windows", "Windows", ""], ["macos", "macOS", ""]];

#[component]
pub fn CaesarSetup(props: &SetupProps) -> Html {
    let app = use_app();
    let form = use_form(&|| initial_values(&app, props), &props.query);
    let (seed, sides) = (valid_seed(form.get("seed")), validate_sides(form.get("dice")));
    let library = form.get("library").parse::<Library>();
    let word = seed.map(|seed| generate_word(&mut CRand::of(library.unwrap_or_default(), seed)));

    let People { seating, host, friend } = use_store(|_| people(&app, form.values(), true));
    let note = |player| seat_note(seating.roster(), player);
    let name_hint = match &host {
        Ok(host) if *host != app.player => note(host),
        _ => "2 to 8 letters.".to_owned(),
    };
    let friend_hint = match &friend {
        Ok(Some(friend)) => note(friend),
        _ => "Optional. A friend on this device can play instead of Bob.".to_owned(),
    };
    let errors = [("name", host.as_ref().err()), ("friend", friend.as_ref().err())];
    let unclear = errors.iter().find(|it| it.1 == Some(&EntryError::NameShared)).map(|it| it.0);
    let buttons = add_buttons(&seating, &form, unclear, "friend");

    let random = app.random.clone();
    let pick = form.setter("seed").reform(move |()| Seed::picked_by(random()).to_string());
    let on_submit = {
        let (app, props) = (app.clone(), props.clone());
        move |values: Query| {
            let game = game(&app, &values, true)?;
            let host = game.host().map_or("", |host| host.id());
            let choices = values.only(&["name", "dice", "library"]).with("by", &host);
            props.start(&app.store, game, &choices);
            Ok(())
        }
    };
    let friend_field = html! {
        <div class="friends">
            <TextField
                form={form.clone()}
                name="friend"
                label="Friend"
                keyboard={Keyboard::Words("off")}
                error={friend.as_ref().err().copied()}
                hint={friend_hint}
            />
            <div class="row">{ buttons }</div>
        </div>
    };
    html! {
           <Stage slot={Slot::Caesar} actions={html! { <SubmitButton label="Start" /> }}>
               <Headline
                   title="Welcome to the dungeon"
                   detail={super::speech::RULE}
               />
               <Form form={form.clone()} {on_submit} quick_start={props.quick_start()}>
                   <div class="with-button">
                       <TextField
                           form={form.clone()}
                           name="seed"
                           label="Seed"
                           error={seed.err()}
                           hint="A number from 1 to 9999. It picks the word and every roll."
                       >
                           <Button label="Pick for me" onclick={pick} />
                       </TextField>
                   </div>
                   if let Ok(word) = word {
                       <Tiles label={format!("The word is {word}")} {word} held={WORD_LENGTH} />
                   } else {
                       <Tiles label="No word yet" word="?????" held=0 />
                   }
                   <TextField
                       form={form.clone()}
                       name="name"
                       label="Name"
                       keyboard={Keyboard::Words("nickname")}
                       error={host.as_ref().err().copied()}
                       hint={name_hint}
                   />
                   { friend_field }
                   <TextField
                       form={form.clone()}
                       name="dice"
                       label="Dice"
                       keyboard={Keyboard::Code}
                       error={sides.err()}
                       hint={length(sides.ok())}
                   />
                   <details class="more-choices" open={props.query.get("library").is_some()}>
                       <summary>{ "For C programmers" }</summary>
                       <p class="note">{ "A seed gives the same game here as in a C program that uses this system’s rand()." }</p>
                       <RadioGroup
                           {form}
                           name="library"
                           legend="C library"
                           options={LIBRARIES}
                           error={library.err()}
                           in_a_row=true />
    <LinkButton label="Check your own program" href="#/check?game=caesar" />
    </details>
               </Form>
           </Stage>
       }
}

/// The game that a `start=1` link asks for.
pub fn quick_start(app: &Services, props: &SetupProps) -> Result<SavedGame, EntryError> {
    game(app, &initial_values(app, props).overlaid(&props.query), false)
}

/// The game that `values` ask for. `is_typed` is whether they were seen in the form.
///
/// # Errors
/// If a value is refused.
pub fn game(app: &Services, values: &Query, is_typed: bool) -> Result<SavedGame, EntryError> {
    let (seed, sides) = (valid_seed(values.value("seed"))?, validate_sides(values.value("dice"))?);
    // A guest who gives a name needs an id first, so that they stay the current player.
    app.store.player_with_id();
    let People { seating, host, friend } = people(app, values, is_typed);
    let settings = Settings::new(seed, validate_player_name(values.value("name"))?, sides);
    let mut settings = settings.with_library(values.value("library").parse()?);
    let (host, friend) = (host?, friend?);
    if let Some(friend) = &friend {
        settings = settings.with_friend(validate_player_name(&seating.name_of(friend))?);
    }
    Ok(app.new_game_for(settings.into(), [host].into_iter().chain(friend).collect()))
}

/// The form's initial values. A `start=1` link skips the form, so it also needs a seed and a name.
fn initial_values(app: &Services, props: &SetupProps) -> Query {
    let mut values = props.initial_values(&app.store, Slot::Caesar, "dice=3x3&library=linux");
    let player = app.store.player();
    // Only the guest is offered the name that they typed last time. Others have their own.
    let is_guests = player.is_guest() && values.get("by").is_none_or(|by| player.has_id(by));
    if !is_guests || values.get("name").is_none() {
        let stand_in = if props.quick_start() { "Guest" } else { "" };
        values.set("name", &player.details.name().map_or(stand_in.to_owned(), |it| seat_name(&it)));
    }
    match props.quick_start() || props.query.get("friends").is_some() {
        true => values.with("seed", &Seed::picked_by((app.random)())),
        false => values,
    }
}

/// How long a game with dice of these `sides` lasts.
fn length(sides: Option<Sides>) -> String {
    match sides.map(|sides| (Odds::new(sides).mean_rounds() + 0.5) as usize) {
        Some(rounds @ LONG_GAME_ROUNDS..) => {
            format!("Warning: a long game, {rounds} rounds on average. You can skip to the end.")
        }
        Some(rounds) => format!(
            "3x4 means one die with 3 sides and one with 4. These take about {rounds} rounds."
        ),
        None => "3x4 means one die with 3 sides and one with 4.".to_owned(),
    }
}
