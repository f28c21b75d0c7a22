//! The game to check and what was typed at its prompts, as the page's form and URL hold them.

use crate::engine::EntryError;
use crate::engine::caesar::{valid_seed, validate_sides};
use crate::engine::referee::{Entries, Program};
use crate::ui::Query;

/// The name, label and hint of each field that a program has.
pub fn fields(program: Program) -> [[&'static str; 3]; 2] {
    match program {
        Program::Caesar => [["seed", "Seed", "From 1 to 9999."], ["dice", "Dice", "Like 3x3."]],
        Program::HighCard => [["players", "Players", "You included."], ["rounds", "Rounds", ""]],
    }
}

pub fn program(query: &Query) -> Program {
    if query.value("game") == "high-card" { Program::HighCard } else { Program::Caesar }
}

/// The entries in `query` that its game has.
///
/// # Errors
/// The first that is neither empty nor valid.
pub fn entries(query: &Query) -> Result<Entries, EntryError> {
    fn optional<T>(entry: Result<T, EntryError>) -> Result<Option<T>, EntryError> {
        match entry {
            Err(EntryError::Empty(_)) => Ok(None),
            entry => entry.map(Some),
        }
    }
    let own = query.only(&fields(program(query)).map(|field| field[0]));
    Ok(Entries {
        seed: optional(valid_seed(own.value("seed")))?,
        dice: optional(validate_sides(own.value("dice")))?,
        players: optional(own.value("players").parse())?,
        rounds: optional(own.value("rounds").parse())?,
    })
}

/// The query that gives this `program` and these `entries`.
pub fn query(program: Program, entries: Entries) -> Query {
    let game = if program == Program::Caesar { "caesar" } else { "high-card" };
    let query = Query::default().with("game", &game);
    let query = entries.seed.iter().fold(query, |query, seed| query.with("seed", seed));
    let query = entries.dice.iter().fold(query, |query, dice| query.with("dice", dice));
    let query = entries.players.iter().fold(query, |query, count| query.with("players", count));
    entries.rounds.iter().fold(query, |query, count| query.with("rounds", count))
}
