//! Links that share a game with a friend. All the data is in the URL's fragment, with a checksum.

use super::query::{CHECK_LENGTH, decode};
use super::{Query, Route};
use crate::engine::friend_match::Match;
use crate::engine::{Name, Record, RecordError, Setup, validate_detail};
use crate::storage::{Slot, checksum};
use std::fmt;

/// Longer links get cut by mail and chat programs, so longer games are shared as files.
pub const LONGEST_LINK: usize = 2000;
/// Longer records are rejected without being parsed. No real game is this long.
pub const LONGEST_RECORD: usize = 2_000_000;
/// The headline over a [`LinkError`].
pub const REFUSED: &str = "This link can’t be opened";
/// No deal's query is longer. It limits the search for the end of a [`play`] link.
const LONGEST_DEAL: usize = 200;
const CHECK: &str = "check";
const FROM: &str = "from";
const GAME: &str = "game";
const MATCH: &str = "match";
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
    /// Its checksum matches, but its record is invalid.
    Record(RecordError),
}

impl fmt::Display for LinkError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::CutOff => "It is cut off: its end is missing. Ask for the whole link.",
            Self::Altered => "It has been cut off or altered on its way. Ask for the link again.",
            Self::TooLong => "It is longer than the limit of 2,000,000 characters.",
            Self::Record(why) => return why.fmt(f),
        })
    }
}

fn check(covered: &Query) -> String {
    let parts: Vec<&str> = covered.pairs().flat_map(<[_; 2]>::from).collect();
    format!("{:08x}", checksum(&parts))
}

/// The hash that replays `record`. It carries first names alone, which are the `first_names` of the
/// people at the table where those are known.
pub fn watch(record: &Record, first_names: &[Option<Name>]) -> String {
    let query = Query::default().with(GAME, &record.text_for_link(first_names));
    format!("{WATCH}{query}&{CHECK}={}", check(&query))
}

/// The hash that offers `record` as a score to beat, from the player with the id `sender`. It is
/// signed with their `first_name`, if they have one.
pub fn beat(record: &Record, first_name: Option<Name>, sender: &str) -> String {
    let text = record.text_for_link(std::slice::from_ref(&first_name));
    let is_in_record = |name: &&str| Setup::of_record(&text).is_ok_and(|it| it.name() == *name);
    let name = first_name.as_ref().map(Name::as_str).filter(|name| !is_in_record(name));
    beat_of_text(&text, name.unwrap_or_default(), sender)
}

/// The hash that offers the game with this `record` text as a score to beat. The `name` and the id
/// of its `sender` may be empty.
pub fn beat_of_text(record: &str, name: &str, sender: &str) -> String {
    let values = [(GAME, record), (NAME, name), (FROM, sender)].into_iter();
    let given = values.filter(|(_, value)| !value.is_empty());
    let query = given.fold(Query::default(), |query, (key, value)| query.with(key, &value));
    format!("#/beat?{query}&{CHECK}={}", check(&query))
}

/// The [`beat`] link `hash`, carrying all that is known of the match `played` too.
pub fn with_match(hash: &str, played: &Match) -> String {
    let query = Route::parse(hash).1.only(&[GAME, NAME, FROM]).with(MATCH, played);
    format!("#/beat?{query}&{CHECK}={}", check(&query))
}

/// The match in the `query` of a [`beat`] link, if it has one.
///
/// # Errors
/// If that can't be read.
pub fn read_match(query: &Query) -> Result<Option<Match>, LinkError> {
    query.get(MATCH).map(str::parse).transpose().or(Err(LinkError::Altered))
}

/// The sender's id in the `query` of a [`beat`] link. Links from earlier releases have none.
pub fn sender(query: &Query) -> &str {
    let is_id = |text: &&str| text.len() <= 40 && text.bytes().all(|it| it.is_ascii_alphanumeric());
    query.get(FROM).filter(is_id).unwrap_or_default()
}

/// The hash that fills in the set-up of `slot` with a `deal`.
pub fn play(slot: Slot, deal: &Query) -> String {
    // The checksum goes first. It is optional in this kind of link, so if it were last, a truncated
    // link would still look valid.
    format!("#/{}?{CHECK}={}&{deal}", slot.name(), check(deal))
}

/// The hash that carries on with the game of `slot` that has this `id`.
pub fn resume(slot: Slot, id: &str) -> String {
    format!("#/{}?resume={id}", slot.name())
}

/// The hash that shows the stored game with this `id`.
pub fn replay(id: &str) -> String {
    format!("#/replay?id={id}")
}

/// The `query` of a [`play`] link, whose checksum, if it has one, covers the values with these
/// `names`. Others may have been added on its way. Text that followed the link is removed from the
/// last covered value.
///
/// # Errors
/// If the checksum does not match.
pub fn verify(query: &Query, names: &[&str]) -> Result<Query, LinkError> {
    if query.get(CHECK).is_none() {
        return Ok(query.clone());
    }
    let covered = Query::default().overlaid(&query.only(names));
    let (name, value) = covered.pairs().last().ok_or(LinkError::Altered)?;
    let mut candidates = deal_prefixes(value).map(|value| covered.clone().with(name, &value));
    let deal = candidates.find(|deal| compare(query, deal).is_ok()).ok_or(LinkError::Altered)?;
    Ok(query.clone().overlaid(&deal))
}

/// The prefixes of `text` that are short enough to be a deal, shortest first. A [`play`] link has
/// no end marker, so it ends at the prefix that matches its checksum.
fn deal_prefixes(text: &str) -> impl Iterator<Item = &str> {
    (0..=LONGEST_DEAL).filter_map(|end| text.get(..end))
}

fn compare(query: &Query, covered: &Query) -> Result<(), LinkError> {
    let given = query.get(CHECK).ok_or(LinkError::CutOff)?;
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
    let record = read_game(query, &[GAME, NAME, FROM, MATCH])?;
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

/// The hash of the Parlour link in `message`, or `None` if there is none. The host and path before
/// the hash are ignored, and the link is not validated.
///
/// The first link with a checksum is preferred, and may be wrapped and quoted. A link without one
/// ends at the first space or line break.
pub fn find(message: &str) -> Option<String> {
    let find_in = |text: &str| {
        let fragments = || text.split('#').skip(1);
        fragments().find_map(checked_link).or_else(|| fragments().find_map(plain_link))
    };
    // Mail filters put the whole link, percent-escaped, in the query of a redirect.
    find_in(message).or_else(|| find_in(&decode(message)))
}

/// The link with a checksum at the start of `fragment`, which is the text after a `#`.
fn checked_link(fragment: &str) -> Option<String> {
    // What mail and chat programs insert to wrap, quote or escape a link.
    let is_padding = |it: char| it.is_whitespace() || ">|\\\u{ad}\u{200b}".contains(it);
    let text: String = fragment.split(is_padding).collect();
    let (route, _) = Route::parse(text.split_once('?')?.0.strip_prefix('/')?);
    if !matches!(route, Route::Watch | Route::Beat | Route::Game(_)) {
        return None;
    }
    let start = text.find("check=")? + "check=".len();
    let (link, rest) = text.split_at_checked(start + CHECK_LENGTH).unwrap_or((&text, ""));
    let is_deal = |deal: &&str| check(&Query::parse(deal)).eq_ignore_ascii_case(&link[start..]);
    Some(format!("#{link}{}", deal_prefixes(rest).find(is_deal).unwrap_or_default()))
}

/// The link at the start of `fragment`, up to the first space, if it names a page.
fn plain_link(fragment: &str) -> Option<String> {
    let word = fragment.split(|it: char| it.is_whitespace() || "<>\")".contains(it)).next()?;
    (word.starts_with('/') && Route::parse(word).0 != Route::Unknown).then(|| format!("#{word}"))
}
