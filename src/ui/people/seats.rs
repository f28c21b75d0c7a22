//! Adding registered people to a game as friends, in any game's set-up form.
//!
//! A friend's field holds a name. The button that adds someone also puts their id in the form's
//! values. That tells two people with the same name apart, until the name is edited.

use crate::engine::Person;
use crate::storage::{Player, Roster, Store};
use crate::ui::Query;
use crate::ui::components::{Button, FormHandle};
use yew::prelude::*;

/// The people who could join the current player, and the names that a game would seat them under.
#[derive(Clone)]
pub struct Seats {
    pub roster: Roster,
    pub seat_name: fn(&Person) -> String,
}

impl Seats {
    /// Each candidate with their seat name.
    fn candidates(&self) -> impl Iterator<Item = (&Player, String)> {
        let others = self.roster.active().filter(|player| *player != self.roster.current());
        others.filter_map(|player| Some((player, (self.seat_name)(player.person.as_ref()?))))
    }

    /// The registered person whom `field` names, unless it could be more than one.
    pub fn person_in(&self, values: &Query, field: &str) -> Option<&Player> {
        let named = self.candidates().filter(|(_, name)| is_same_name(name, values.value(field)));
        let named: Vec<&Player> = named.map(|(player, _)| player).collect();
        let chosen = named.iter().find(|player| player.owns(values.value(&id_field(field))));
        chosen.or(named.first().filter(|_| named.len() == 1)).copied()
    }

    /// What to say under `field` if it names, or nearly names, someone registered.
    pub fn note(&self, values: &Query, field: &str) -> Option<String> {
        if let Some(player) = self.person_in(values, field) {
            return Some(format!("{} will have this game too.", label(&self.roster, player)));
        }
        let (similar, _) =
            self.candidates().find(|(it, name)| resembles(it, name, values.value(field)))?;
        Some(format!(
            "Someone called {} is registered. If it is them, press their Add button. Otherwise this game is not kept for them.",
            similar.first_name()
        ))
    }

    /// A button for each person who is not in one of the `fields`. It puts them in the field where
    /// their name was partly typed, or else in the `free` one.
    pub fn buttons(&self, form: &FormHandle, fields: &[String], free: &str) -> Html {
        let seated = |field: &String| self.person_in(form.values(), field);
        let absent = self
            .candidates()
            .filter(|(it, _)| !fields.iter().any(|field| seated(field) == Some(it)));
        let button = |(player, name): (&Player, String)| {
            let is_meant =
                |it: &&String| seated(it).is_none() && resembles(player, &name, form.get(it));
            let field = fields.iter().find(is_meant).map_or(free, String::as_str);
            let (set_name, set_id) = (form.setter(field), form.setter(&id_field(field)));
            let id = player.registered_id().unwrap_or_default().to_owned();
            let onclick = move |()| {
                set_id.emit(id.clone());
                set_name.emit(name.clone());
            };
            html! { <Button label={format!("Add {}", label(&self.roster, player))} {onclick} /> }
        };
        absent.map(button).collect()
    }
}

/// The ids of the unregistered friends in `store` who played under the first or full name of `person`.
pub(super) fn friend_ids(store: &Store, person: &Person) -> Vec<String> {
    let (roster, mut ids) = (store.roster(), Vec::new());
    for game in store.listings() {
        for (id, name) in game.owners.iter().skip(1).zip(game.setup.friend_names()) {
            let is_named = [person.first_name(), person.full_name()]
                .iter()
                .any(|it| is_same_name(it.as_str(), name));
            if is_named && !id.is_empty() && roster.owner(id).is_none() {
                ids.push(id.clone());
            }
        }
    }
    ids
}

fn id_field(field: &str) -> String {
    format!("{field}-id")
}

fn is_same_name(name: &str, typed: &str) -> bool {
    let words = |text| crate::unicode::nfc(text).split_whitespace().collect::<Vec<_>>().join(" ");
    words(name).eq_ignore_ascii_case(&words(typed))
}

fn resembles(player: &Player, seat_name: &str, typed: &str) -> bool {
    is_same_name(player.first_name(), typed) || is_same_name(seat_name, typed)
}

/// The full name of `player`, with their country if someone else in `roster` has that name.
pub fn label(roster: &Roster, player: &Player) -> String {
    let Some(person) = &player.person else {
        return "Guest".to_owned();
    };
    let people = roster.active().filter_map(|other| other.person.as_ref());
    match people.filter(|other| other.full_name() == person.full_name()).count() {
        ..=1 => person.full_name().as_str().to_owned(),
        _ => format!("{}, {}", person.full_name().as_str(), person.details()[2]),
    }
}
