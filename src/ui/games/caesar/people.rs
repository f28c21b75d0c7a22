//! Which players the set-up form's Name and Friend mean.

use crate::engine::caesar::{Name, validate_player_name};
use crate::engine::{self, EntryError};
use crate::storage::{Details, Player};
use crate::ui::people::chosen_id;
use crate::ui::seating::Seating;
use crate::ui::{Query, Services};

/// The players in the two fields, or why a field is refused.
pub struct People<'a> {
    /// Everyone on the device, and those of them who have a seat.
    pub seating: Seating<'a>,
    /// Whoever the Name means.
    pub host: Result<Player, EntryError>,
    /// Whoever the Friend means, or `None` for Bob.
    pub friend: Result<Option<Player>, EntryError>,
}

/// `name` in 2 to 8 letters.
pub fn seat_name(name: &engine::Name) -> String {
    Name::short_form(name).as_ref().map_or("Player", Name::as_str).to_owned()
}

/// The players whom `values` mean. `is_typed` is whether they were seen in the form, with its notes,
/// and did not come straight from a link.
pub fn people<'a>(app: &'a Services, values: &Query, is_typed: bool) -> People<'a> {
    let mut seating = Seating::new(&app.store, seat_name);
    let friend = match validate_player_name(values.value("friend")) {
        Err(EntryError::Empty(_)) => Ok(None),
        name => name.map(Some),
    };
    let friends_name = friend.as_ref().ok().and_then(Option::as_ref);
    let host = validate_player_name(values.value("name"))
        .and_then(|name| host(app, &seating, values, name.as_str(), friends_name, is_typed));
    seating.players.extend(host.clone());
    let is_hosts = |name: &Name| validate_player_name(values.value("name")).as_ref() == Ok(name);
    let friend = friend.and_then(|name| {
        let Some(name) = name else { return Ok(None) };
        let chosen = chosen_id(values, "friend");
        // Two players may have one name, but someone new may not take the host's.
        if is_hosts(&name) && seating.find(name.as_str(), chosen)?.is_none() {
            return Err(EntryError::NameTaken);
        }
        seating.add(name.as_str(), chosen).map(Some)
    });
    People { seating, host, friend }
}

/// The player who is called `name`. If nobody is, then against Bob or in a link it is the current
/// player's nickname. Against a `friend` it is the guest's own name, or else someone new.
fn host(
    app: &Services,
    seating: &Seating,
    values: &Query,
    name: &str,
    friend: Option<&Name>,
    is_typed: bool,
) -> Result<Player, EntryError> {
    let current = seating.roster().current();
    let is_friend = friend.is_some_and(|friend| seating.is_called(current, friend.as_str()));
    if !is_typed && friend.is_none() {
        return Ok(current.clone());
    }
    let chosen = Some(chosen_id(values, "name")).filter(|id| !id.is_empty());
    Ok(match seating.find(name, chosen.unwrap_or(current.id()))? {
        Some(player) => player,
        None if !is_friend && (friend.is_none() || !is_typed) => current.clone(),
        None if !is_friend && current.is_guest() => {
            current.clone().with_details(Details::of_name(name), (app.now)())
        }
        None => seating.newcomer(name),
    })
}
