use super::{SLOT, tiles::Tiles};
use crate::engine::caesar::{CRand, Library, Name, Odds, Seed, Settings, Sides, WORD_LENGTH};
use crate::engine::caesar::{generate_word, valid_seed, validate_player_name, validate_sides};
use crate::engine::{EntryError, Person};
use crate::storage::{SavedGame, Store};
use crate::ui::components::{Button, Form, Headline, Keyboard, LinkButton, RadioGroup};
use crate::ui::components::{Stage, SubmitButton, TextField, use_form};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::people::Seats;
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
    let (library, friend_error) =
        (form.get("library").parse::<Library>(), friend(form.values()).err());
    let word = seed.map(|seed| generate_word(&mut CRand::of(library.unwrap_or_default(), seed)));

    let seats = Seats { roster: use_store(Store::roster), seat_name };

    let random = app.random.clone();
    let pick = form.setter("seed").reform(move |()| Seed::picked_by(random()).to_string());
    let on_submit = {
        let props = props.clone();
        move |values: Query| {
            let game = game(&app, &values)?;
            let choices = values.only(&["name", "dice", "library"]).with("by", &game.host_id());
            props.start(&app.store, game, &choices);
            Ok(())
        }
    };
    let hint = seats.note(form.values(), "friend");
    let friend_field = html! {
        <div class="friends">
            <TextField
                form={form.clone()}
                name="friend"
                label="Friend"
                keyboard={Keyboard::Words("off")}
                error={friend_error}
                hint={hint.unwrap_or("Optional. A friend on this device can play instead of Bob.".to_owned())}
            />
            <div class="row">{ seats.buttons(&form, &["friend".to_owned()], "friend") }</div>
        </div>
    };
    html! {
           <Stage slot={SLOT} actions={html! { <SubmitButton label="Start" /> }}>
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
                       error={validate_player_name(form.get("name")).err()}
                       hint="2 to 8 letters."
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
    game(app, &initial_values(app, props).overlaid(&props.query))
}

fn game(app: &Services, values: &Query) -> Result<SavedGame, EntryError> {
    let (settings, seats) = (settings(values)?, Seats { roster: app.store.roster(), seat_name });
    let friend = settings.friend().map(|_| app.friend_id(seats.person_in(values, "friend")));
    let mut game = app.new_game(settings.into());
    game.owners.extend(friend);
    Ok(game)
}

/// The form's initial values. A `start=1` link skips the form, so it also needs a seed and a name.
fn initial_values(app: &Services, props: &SetupProps) -> Query {
    let mut values = props.initial_values(&app.store, SLOT, "dice=3x3&library=linux");
    let is_anothers = values.get("by").is_some_and(|by| !app.store.player().owns(by));
    if is_anothers || values.get("name").is_none() {
        let own = app.store.player().person.as_ref().and_then(Name::short_form);
        let stand_in = if props.quick_start() { "Guest" } else { "" };
        values.set("name", own.as_ref().map_or(stand_in, Name::as_str));
    }
    match props.quick_start() || props.query.get("friends").is_some() {
        true => values.with("seed", &Seed::picked_by((app.random)())),
        false => values,
    }
}

fn seat_name(person: &Person) -> String {
    Name::short_form(person).as_ref().map_or("Friend", Name::as_str).to_owned()
}

fn friend(values: &Query) -> Result<Option<Name>, EntryError> {
    match validate_player_name(values.value("friend")) {
        Err(EntryError::Empty(_)) => Ok(None),
        name if name.is_ok() && name == validate_player_name(values.value("name")) => {
            Err(EntryError::NameTaken)
        }
        name => name.map(Some),
    }
}

fn settings(values: &Query) -> Result<Settings, EntryError> {
    let (seed, name) =
        (valid_seed(values.value("seed"))?, validate_player_name(values.value("name"))?);
    let settings = Settings::new(seed, name, validate_sides(values.value("dice"))?);
    let settings = settings.with_library(values.value("library").parse()?);
    Ok(match friend(values)? {
        Some(friend) => settings.with_friend(friend),
        None => settings,
    })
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
