//! The friends of a set-up: a field for each, called `friend-1`, `friend-2` and so on.

use crate::browser::focus;
use crate::engine::EntryError;
use crate::engine::high_card::{Name, Person};
use crate::storage::{Player, Store};
use crate::ui::Query;
use crate::ui::components::{Button, FormHandle, Keyboard, TextField};
use crate::ui::context::use_app;
use yew::prelude::*;

const MOST_FRIENDS: usize = 51;

fn field(index: usize) -> String {
    format!("friend-{}", index + 1)
}

/// `query` with a field for each of its `friend` values, or an empty one if it asks for `friends`.
pub fn with_fields(query: &Query) -> Query {
    let mut names = query.all("friend");
    if names.is_empty() && query.get("friends").is_some() {
        names.push("");
    }
    names
        .iter()
        .enumerate()
        .fold(query.clone(), |query, (index, name)| query.with(&field(index), name))
}

/// What each field of `values` holds: a name, or `None` if it is empty. `own` is the player's.
fn entries(values: &Query, own: &Player) -> Vec<Result<Option<Name>, EntryError>> {
    let mut taken = vec![
        own.person.as_ref().map_or("Guest".to_owned(), |it| it.full_name().as_str().to_owned()),
    ];
    let entry = |text: &str| {
        let name = match text.parse::<Name>() {
            Err(EntryError::Empty(_)) => return Ok(None),
            name => name?,
        };
        let is_computers =
            name.as_str().strip_prefix("Computer").is_some_and(|it| it.parse::<u32>().is_ok());
        if is_computers || taken.iter().any(|other| other.eq_ignore_ascii_case(name.as_str())) {
            return Err(EntryError::NameTaken);
        }
        taken.push(name.as_str().to_owned());
        Ok(Some(name))
    };
    (0..).map_while(|index| values.get(&field(index))).map(entry).collect()
}

/// The friends in `values`, who would sit down with `own`.
///
/// # Errors
/// If a name is refused, or is at the table already.
pub fn names(values: &Query, own: &Player) -> Result<Vec<Name>, EntryError> {
    entries(values, own).into_iter().filter_map(Result::transpose).collect()
}

/// The id of whoever is registered under the whole of this `name`, or nothing.
pub fn id_of(store: &Store, name: &Name) -> String {
    let is_named =
        |person: &Person| person.full_name().as_str().eq_ignore_ascii_case(name.as_str());
    let (people, playing) = (store.people(), store.player());
    let friend =
        people.iter().find(|it| **it != playing && it.person.as_ref().is_some_and(is_named));
    friend.map_or("", Player::id).to_owned()
}

#[derive(Properties, PartialEq)]
pub struct FriendsProps {
    pub form: FormHandle,
}

#[component]
pub fn Friends(FriendsProps { form }: &FriendsProps) -> Html {
    let app = use_app();
    let entries = entries(form.values(), &app.player);
    let free = entries.iter().position(|entry| *entry == Ok(None)).unwrap_or(entries.len());
    // A field that has just been added is the one to type in.
    let is_edited = form.is_edited();
    use_effect_with(entries.len(), move |&fields| {
        if is_edited && fields > 0 {
            focus::go_to(&format!("#{}", field(fields - 1)));
        }
    });
    let mut absent: Vec<Name> = Vec::new();
    for name in app.store.people().iter().filter_map(|it| it.person.as_ref().map(Person::full_name))
    {
        let is_own = app.player.person.as_ref().is_some_and(|own| own.full_name() == name);
        if !is_own && !absent.contains(&name) && !entries.contains(&Ok(Some(name.clone()))) {
            absent.push(name);
        }
    }
    let add = |index, name: &str| {
        let name = name.to_owned();
        form.setter(&field(index)).reform(move |()| name.clone())
    };
    html! {
        <div class="friends">
            for (index, entry) in entries.iter().enumerate() {
                <TextField
                    form={form.clone()}
                    name={field(index)}
                    label={format!("Friend {}", index + 1)}
                    keyboard={Keyboard::Words("off")}
                    fault={entry.as_ref().err().copied()}
                    hint="Their name. Left empty, a computer takes the seat."
                />
            }
            <div class="row">
                if entries.len() < MOST_FRIENDS {
                    for name in &absent {
                        <Button
                            label={format!("Seat {}", name.as_str())}
                            onclick={add(free, name.as_str())}
                        />
                    }
                    <Button label="Add a friend" onclick={add(entries.len(), "")} />
                }
            </div>
        </div>
    }
}
