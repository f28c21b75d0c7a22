//! The set-up form's fields for friends, which are called `friend-1`, `friend-2` and so on.

use crate::browser::focus;
use crate::engine::EntryError;
use crate::engine::high_card::{Name, Person};
use crate::storage::{Player, Roster, Store};
use crate::ui::Query;
use crate::ui::components::{Button, FormHandle, Keyboard, TextField};
use crate::ui::hooks::use_store;
use crate::ui::people::Seats;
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

fn seats(roster: Roster) -> Seats {
    Seats { roster, seat_name: |person: &Person| person.full_name().as_str().to_owned() }
}

/// The name in `text`, or `None` if it is empty.
fn optional_name(text: &str) -> Result<Option<Name>, EntryError> {
    let is_computers = |name: &Name| {
        name.as_str().strip_prefix("Computer").is_some_and(|it| it.parse::<u32>().is_ok())
    };
    match text.parse::<Name>() {
        Err(EntryError::Empty(_)) => Ok(None),
        Ok(name) if is_computers(&name) => Err(EntryError::NameTaken),
        name => name.map(Some),
    }
}

/// The name that a guest has given in `values` for their own seat.
///
/// # Errors
/// If the name is refused.
pub fn guest_name(values: &Query) -> Result<Option<Name>, EntryError> {
    optional_name(values.value("host"))
}

/// A friend's name, and who they are if they have registered.
type Friend = (Name, Option<Player>);

/// What each field of `values` holds: a friend, or `None` if it is empty.
fn entries(values: &Query, seats: &Seats) -> Vec<Result<Option<Friend>, EntryError>> {
    let host = seats.roster.current();
    let host_name =
        host.person.as_ref().map(Person::full_name).or(guest_name(values).ok().flatten());
    let mut taken = vec![(host_name.as_ref().map_or("Guest", Name::as_str).to_owned(), Some(host))];
    let entry = |field: String| {
        let Some(name) = optional_name(values.value(&field))? else { return Ok(None) };
        let player = seats.person_in(values, &field);
        // Two registered people may have the same name.
        let is_same = |(other_name, other): &(String, Option<&Player>)| match (player, other) {
            (Some(player), Some(other)) if other.person.is_some() => player == *other,
            _ => other_name.eq_ignore_ascii_case(name.as_str()),
        };
        if taken.iter().any(is_same) {
            return Err(EntryError::NameTaken);
        }
        taken.push((name.as_str().to_owned(), player));
        Ok(Some((name, player.cloned())))
    };
    (0..).map(field).take_while(|field| values.get(field).is_some()).map(entry).collect()
}

/// The friends in `values`, who would sit down with the current player of `roster`.
///
/// # Errors
/// If a name is refused, or is at the table already.
pub fn seated(values: &Query, roster: Roster) -> Result<Vec<Friend>, EntryError> {
    entries(values, &seats(roster)).into_iter().filter_map(Result::transpose).collect()
}

#[derive(Properties, PartialEq)]
pub struct FriendsProps {
    pub form: FormHandle,
}

#[component]
pub fn Friends(FriendsProps { form }: &FriendsProps) -> Html {
    let seats = seats(use_store(Store::roster));
    let entries = entries(form.values(), &seats);
    let fields: Vec<String> = (0..entries.len()).map(field).collect();
    let free = entries.iter().position(|entry| *entry == Ok(None)).unwrap_or(entries.len());
    // Moves the focus to a field that has just been added.
    let is_edited = form.is_edited();
    use_effect_with(entries.len(), move |&fields| {
        if is_edited && fields > 0 {
            focus::go_to(&format!("#{}", field(fields - 1)));
        }
    });
    let hint = |field: &str| {
        let usual = "Their name. Without one, a computer plays instead.";
        seats.note(form.values(), field).unwrap_or_else(|| usual.to_owned())
    };
    html! {
        <div class="friends">
            if !entries.is_empty() && seats.roster.current().person.is_none() {
                <TextField
                    form={form.clone()}
                    name="host"
                    label="Your name"
                    keyboard={Keyboard::Words("given-name")}
                    error={guest_name(form.values()).err()}
                    hint="Without one, you play as Guest."
                />
            }
            for (index, entry) in entries.iter().enumerate() {
                <TextField
                    form={form.clone()}
                    name={field(index)}
                    label={format!("Friend {}", index + 1)}
                    keyboard={Keyboard::Words("off")}
                    error={entry.as_ref().err().copied()}
                    hint={hint(&field(index))}
                />
            }
            <div class="row">
                if entries.len() < MOST_FRIENDS {
                    { seats.buttons(form, &fields, &field(free)) }
                    <Button label="Add a friend" onclick={form.setter(&field(entries.len())).reform(|()| String::new())} />
                }
            </div>
        </div>
    }
}
