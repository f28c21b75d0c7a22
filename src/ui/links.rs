//! Links that hand a game to a friend. Everything is in the fragment, under a checksum.

use super::Query;
use crate::engine::high_card::{Origin, Person};
use crate::engine::{Record, RecordError, Setup};
use crate::storage::{Slot, checksum};
use std::fmt;

/// Longer links get cut by mail and chat programs, so longer games are shared as files.
pub const LONGEST_LINK: usize = 2000;
/// Longer records are refused unread. No game's is as long.
pub const LONGEST_RECORD: usize = 2_000_000;
const CHECK: &str = "check";

/// Why a link was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// Its checksum is missing.
    CutOff,
    /// Its checksum does not match.
    Altered,
    /// It is longer than any game.
    TooLong,
    /// It is whole, but its record is bad.
    Record(RecordError),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutOff => "It is cut off: the checksum at its end is missing.",
            Self::Altered => "It has been cut off or altered: its checksum does not match.",
            Self::TooLong => "It is longer than the limit of 2,000,000 characters.",
            Self::Record(why) => return why.fmt(f),
        })
    }
}

fn check(query: &Query) -> String {
    let mut parts = Vec::new();
    for (name, value) in query.0.iter().filter(|pair| pair.0 != CHECK) {
        parts.extend([name.as_str(), value.as_str()]);
    }
    format!("{:08x}", checksum(&parts))
}

/// The hash that replays `record`. Of `person` it carries the first name alone.
pub fn watch(record: &Record, person: Option<&Person>) -> String {
    let setup = match (record.game().setup(), person) {
        (Setup::HighCard(settings), Some(person)) => {
            settings.named(Some(person.first_name())).into()
        }
        (setup, _) => setup,
    };
    let mut query = Query::default();
    query.set("game", &record.text_with(&setup));
    query.set(CHECK, &check(&query));
    format!("#/watch?{query}")
}

/// The hash that fills in a set-up with the deal of `setup`, and no name.
pub fn play(setup: &Setup) -> String {
    // The checksum goes first: a set-up needs none, so one that was cut off would not be missed.
    let mut query = Query::parse("check=");
    let mut set = |name, value: &dyn fmt::Display| query.set(name, &value.to_string());
    match setup {
        Setup::Caesar(game) => {
            set("seed", &game.seed());
            set("dice", &game.sides());
        }
        Setup::PointMatch(game) => {
            set("seed", &game.seed());
            set("mode", &game.mode().word());
        }
        Setup::HighCard(game) => match game.origin() {
            Origin::Daily(daily) => set("date", &daily.date()),
            Origin::Seed(seed) => {
                set("seed", &seed);
                set("players", &game.players());
                set("rounds", &game.rounds());
                set("mode", &game.mode().word());
                if let Some(level) = game.mode().level() {
                    set("level", &level.word());
                }
            }
        },
    }
    query.set(CHECK, &check(&query));
    format!("#/{}?{query}", Slot::of(setup).word())
}

/// Checks the checksum of `query`, if it has one.
///
/// # Errors
/// If it does not match.
pub fn verify(query: &Query) -> Result<(), LinkError> {
    match query.get(CHECK) {
        Some(given) if given != check(query) => Err(LinkError::Altered),
        _ => Ok(()),
    }
}

/// The game in the `query` of a [`watch`] link.
///
/// # Errors
/// If the link is cut off, altered or too long, or its game breaks the rules.
pub fn read_watch(query: &Query) -> Result<Record, LinkError> {
    let text = query.get("game").unwrap_or_default();
    if text.len() > LONGEST_RECORD {
        return Err(LinkError::TooLong);
    }
    query.get(CHECK).ok_or(LinkError::CutOff)?;
    verify(query)?;
    text.parse().map_err(LinkError::Record)
}
