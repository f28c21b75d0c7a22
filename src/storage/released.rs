//! Version 1 values, which carry a player's details and no id. Their owner's id follows from those,
//! so none of them has to be written again.

use super::checksum;

/// The owner of a game that was played as a guest.
pub(super) const GUEST: &str = "guest";
/// The owner of a game at a table that did not note who played.
pub(super) const ANYONE: &str = "anyone";
const TABLES_THAT_NOTED_THE_PLAYER: [&str; 2] = ["high-card", "daily"];

/// The owner of what carries this first name, last name and country.
pub(super) fn id_of(details: &[&str]) -> String {
    format!("named{:08x}", checksum(details))
}

/// Adds when it was last played, for which its start stands; its owner; and no friends.
pub(super) fn upgrade_game(body: &str) -> String {
    let fields: Vec<&str> = body.split('\t').collect();
    let owner = match (fields.get(1), fields.get(6..9)) {
        (_, Some(details)) if !details[0].is_empty() => id_of(details),
        (Some(table), _) if TABLES_THAT_NOTED_THE_PLAYER.contains(table) => GUEST.to_owned(),
        _ => ANYONE.to_owned(),
    };
    [body, fields[0], &owner, ""].join("\t")
}

/// Adds its owner, and no friends.
pub(super) fn upgrade_row(body: &str) -> String {
    let details: Vec<&str> = body.split('\t').skip(1).take(3).collect();
    [body, &id_of(&details), ""].join("\t")
}
