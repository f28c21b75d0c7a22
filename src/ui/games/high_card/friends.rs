//! The set-up form's fields for friends, which are called `friend-1`, `friend-2` and so on.

use crate::browser::focus;
use crate::engine::EntryError;
use crate::engine::high_card::Name;
use crate::storage::{Details, Player};
use crate::ui::components::{Button, FormHandle, Keyboard, TextField};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::people::{add_buttons, chosen_id, seat_note};
use crate::ui::seating::{Seating, whole_name};
use crate::ui::{Query, Services};
use yew::prelude::*;

const MOST_FRIENDS: usize = 51;
/// The field in which a guest may give their own name.
const HOST: &str = "host";

fn field(index: usize) -> String {
    format!("friend-{}", index + 1)
}

/// `query` with a field for each of its `friend` values, or an empty one if it asks for `friends`.
/// A link can't name the guest.
pub fn with_fields(query: &Query) -> Query {
    let mut names = query.all("friend");
    if names.is_empty() && query.get("friends").is_some() {
        names.push("");
    }
    names
        .iter()
        .enumerate()
        .fold(query.clone().with(HOST, &""), |query, (index, name)| query.with(&field(index), name))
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

/// What a field holds: a player, or `None` if it is empty.
type Entry = Result<Option<Player>, EntryError>;

/// The player whom a guest has named as themselves in `values`: the one of that name, or else the
/// guest, with that name from now on.
fn named_host(app: &Services, seating: &Seating, values: &Query) -> Entry {
    let guest = seating.roster().current();
    let Some(name) = optional_name(values.value(HOST))?.filter(|_| guest.is_guest()) else {
        return Ok(None);
    };
    let named = || guest.clone().with_details(Details::of_name(name.as_str()), (app.now)());
    Ok(Some(seating.find(name.as_str(), chosen_id(values, HOST))?.unwrap_or_else(named)))
}

/// The table that `values` ask for, and each field with what it holds. The host's is first.
fn entries<'a>(app: &'a Services, values: &Query) -> (Seating<'a>, Vec<(String, Entry)>) {
    let mut seating = Seating::new(&app.store, whole_name);
    let host = named_host(app, &seating, values);
    seating.players.push(host.clone().ok().flatten().unwrap_or(seating.roster().current().clone()));
    let mut entries = vec![(HOST.to_owned(), host)];
    for field in (0..).map(field).take_while(|field| values.get(field).is_some()) {
        let seat = |name: Name| seating.add(name.as_str(), chosen_id(values, &field));
        let entry = optional_name(values.value(&field)).and_then(|it| it.map(seat).transpose());
        entries.push((field, entry));
    }
    (seating, entries)
}

/// The host and the friends in `values`.
///
/// # Errors
/// If a name is refused, is at the table already, or could be more than one player's.
pub fn seated(app: &Services, values: &Query) -> Result<Vec<Player>, EntryError> {
    let (seating, entries) = entries(app, values);
    entries.into_iter().try_for_each(|(_, entry)| entry.map(drop))?;
    Ok(seating.players)
}

#[derive(Properties, PartialEq)]
pub struct FriendsProps {
    pub form: FormHandle,
}

#[component]
pub fn Friends(FriendsProps { form }: &FriendsProps) -> Html {
    let app = use_app();
    let (seating, entries) = use_store(|_| entries(&app, form.values()));
    let friends = &entries[1..];
    let unclear = entries.iter().find(|(_, entry)| *entry == Err(EntryError::NameShared));
    let unclear = unclear.map(|(field, _)| field.as_str());
    let free = friends.iter().position(|(_, entry)| *entry == Ok(None)).unwrap_or(friends.len());
    // Moves the focus to a field that has just been added.
    let is_edited = form.is_edited();
    use_effect_with(friends.len(), move |&fields| {
        if is_edited && fields > 0 {
            focus::go_to(&format!("#{}", field(fields - 1)));
        }
    });
    let text_field = |(name, entry): &(String, Entry), label: String, purpose, usual: &str| {
        let hint = match entry {
            Ok(Some(player)) => seat_note(seating.roster(), player),
            _ => usual.to_owned(),
        };
        let (form, name, error) = (form.clone(), name.clone(), entry.as_ref().err().copied());
        html! { <TextField {form} {name} {label} keyboard={Keyboard::Words(purpose)} {error} {hint} /> }
    };
    html! {
        <div class="friends">
            if !friends.is_empty() && app.player.is_guest() {
                { text_field(&entries[0], "Your name".to_owned(), "given-name", "Without one, you play as Guest.") }
            }
            for (index, entry) in friends.iter().enumerate() {
                { text_field(entry, format!("Friend {}", index + 1), "off", "Their name. Without one, a computer plays instead.") }
            }
            <div class="row">
                if friends.len() < MOST_FRIENDS {
                    { add_buttons(&seating, form, unclear, &field(free)) }
                    <Button label="Add a friend" onclick={form.setter(&field(friends.len())).reform(|()| String::new())} />
                }
            </div>
        </div>
    }
}
