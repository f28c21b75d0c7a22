//! Links that hand a game to a friend. Everything is in the fragment, under a checksum.

use super::Query;
use super::query::trim_punctuation;
use crate::engine::{Person, Record, RecordError, validate_detail};
use crate::storage::{Slot, checksum};
use std::fmt;

/// Longer links get cut by mail and chat programs, so longer games are shared as files.
pub const LONGEST_LINK: usize = 2000;
/// Longer records are refused unread. No game's is as long.
pub const LONGEST_RECORD: usize = 2_000_000;
/// The headline over a [`LinkError`].
pub const REFUSED: &str = "This link can’t be opened";
const CHECK: &str = "check";
const CHECK_LENGTH: usize = 8;
const GAME: &str = "game";
const NAME: &str = "name";
const WATCH: &str = "#/watch?";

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

fn check(covered: &Query) -> String {
    let parts: Vec<&str> = covered.pairs().flat_map(<[_; 2]>::from).collect();
    format!("{:08x}", checksum(&parts))
}

/// The hash that replays `record`. Of `person`, whose game it is, it carries the first name alone.
pub fn watch(record: &Record, person: Option<&Person>) -> String {
    let query = Query::default().with(GAME, &record.text_for_link(person));
    format!("{WATCH}{query}&{CHECK}={}", check(&query))
}

/// The hash that offers `record` as a score to beat. It is signed with `name` unless that is empty
/// or the record has it already.
pub fn beat(record: &Record, person: Option<&Person>, name: &str) -> String {
    let mut query = Query::default().with(GAME, &record.text_for_link(person));
    if !name.is_empty() && (person.is_none() || record.game().setup().name().is_empty()) {
        query.set(NAME, name);
    }
    format!("#/beat?{query}&{CHECK}={}", check(&query))
}

/// The hash that fills in the set-up of `slot` with a `deal`.
pub fn play(slot: Slot, deal: &Query) -> String {
    // The checksum goes first: a set-up needs none, so one that was cut off would not be missed.
    format!("#/{}?{CHECK}={}&{deal}", slot.0, check(deal))
}

/// The hash that carries on with the game of `slot` that has this `id`.
pub fn resume(slot: Slot, id: &str) -> String {
    format!("#/{}?resume={id}", slot.0)
}

/// The hash that shows the stored game with this `id`.
pub fn replay(id: &str) -> String {
    format!("#/replay?id={id}")
}

/// The `query` of a [`play`] link, whose checksum, if it has one, covers the values with these
/// `names`. Others may have been added on its way.
///
/// # Errors
/// If the checksum does not match.
pub fn verify(query: &Query, names: &[&str]) -> Result<Query, LinkError> {
    if query.get(CHECK).is_none() {
        return Ok(query.clone());
    }
    let mut covered = Query::default();
    for (name, value) in query.only(names).pairs() {
        covered.set(name, trim_punctuation(value));
    }
    compare(query, &covered).map(|()| query.clone().overlaid(&covered))
}

fn compare(query: &Query, covered: &Query) -> Result<(), LinkError> {
    let given = trim_punctuation(query.get(CHECK).ok_or(LinkError::CutOff)?);
    let matches = given.eq_ignore_ascii_case(&check(covered));
    matches.then_some(()).ok_or(LinkError::Altered)
}

/// The game in the `query` of a [`watch`] link.
///
/// # Errors
/// If the link is cut off, altered or too long, or its game breaks the rules.
pub fn read_watch(query: &Query) -> Result<Record, LinkError> {
    read_game(query, &[GAME])
}

/// The game in the `query` of a [`beat`] link, and the name of its sender, which may be empty.
///
/// # Errors
/// As for [`read_watch`], or if the name is not one.
pub fn read_beat(query: &Query) -> Result<(Record, String), LinkError> {
    let record = read_game(query, &[GAME, NAME])?;
    let name = match query.get(NAME) {
        Some(name) => validate_detail(name).map_err(|why| LinkError::Record(why.into()))?,
        None => record.game().setup().name().to_owned(),
    };
    Ok((record, name))
}

fn read_game(query: &Query, covered: &[&str]) -> Result<Record, LinkError> {
    if query.value(GAME).len() > LONGEST_RECORD {
        return Err(LinkError::TooLong);
    }
    compare(query, &query.only(covered))?;
    query.value(GAME).parse().map_err(LinkError::Record)
}

/// The hash of the first [`watch`] link in `message`, however that is wrapped, quoted or signed.
pub fn find_watch(message: &str) -> Option<String> {
    let is_padding = |it: char| it.is_whitespace() || matches!(it, '>' | '|');
    let text: String = message.split(is_padding).collect();
    let link = &text[text.find(WATCH)?..];
    let end = link.find(&format!("{CHECK}=")).map(|at| at + CHECK.len() + 1 + CHECK_LENGTH);
    Some(end.and_then(|end| link.get(..end)).unwrap_or(link).to_owned())
}
