//! The fields that say who plays, in any game's set-up form.
//!
//! A field holds a name. The button that adds someone also puts their id in the form's values, which
//! tells two players with one name apart.

use super::player_buttons::label;
use crate::storage::{Player, Roster};
use crate::ui::Query;
use crate::ui::components::{Button, FormHandle};
use crate::ui::seating::Seating;
use yew::prelude::*;

/// The id of the player whose button was last pressed for `field`.
pub fn chosen_id<'a>(values: &'a Query, field: &str) -> &'a str {
    values.value(&id_field(field))
}

fn id_field(field: &str) -> String {
    format!("{field}-id")
}

/// What to say under a field that seats `player`.
pub fn seat_note(roster: &Roster, player: &Player) -> String {
    match roster.everyone().find(|known| known.is(player)) {
        Some(known) if known.is_guest() && !player.is_guest() => {
            format!("You play as {} from now on, and keep your games.", player.first_name())
        }
        Some(known) => format!("{} will have this game.", label(roster, known)),
        None => format!("{} is new here, and will have this game.", player.first_name()),
    }
}

/// A button for each player who has no seat, which puts them in the `free` field. While the name in an
/// `unclear` field is more than one player's, only those players have a button, for that field.
pub fn add_buttons(
    seating: &Seating,
    form: &FormHandle,
    unclear: Option<&str>,
    free: &str,
) -> Html {
    let field = unclear.unwrap_or(free);
    let is_offered = |player: &&Player| {
        let is_meant = unclear.is_none_or(|field| seating.is_called(player, form.get(field)));
        is_meant && !player.is_guest() && !seating.has(player)
    };
    let button = |player: &Player| {
        let (set_name, set_id) = (form.setter(field), form.setter(&id_field(field)));
        let (id, name) = (player.id().to_owned(), seating.name_of(player));
        let onclick = move |()| {
            set_id.emit(id.clone());
            set_name.emit(name.clone());
        };
        html! { <Button label={format!("Add {}", label(seating.roster(), player))} {onclick} /> }
    };
    seating.roster().active().filter(is_offered).map(button).collect()
}
