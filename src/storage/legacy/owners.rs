//! Working out who owned each value in formats 1 and 2.
//!
//! Format 1 noted a player's details, or nothing. Format 2 noted an id, which could be one that
//! every device shared: [`GUEST`], [`ANYONE`], or one made from the details. Its aliases said whose
//! those were. Here each gets the id of its real owner.

use super::ALIAS;
use super::convert::{OldGame, old_person, old_row};
use crate::engine::Person;
use crate::sort::sort_by_key;
use crate::storage::codec::{self, checksum};
use crate::storage::kinds::{Entry, Kind};
use crate::storage::players::{self, Claim, Player, Status, join_people};
use crate::storage::{Entries, Listing};
use std::collections::HashMap;

/// The owner of a format 1 game of High Card that was played as a guest.
pub(super) const GUEST: &str = "guest";
/// The owner of the other format 1 games, which did not note who played.
pub(super) const ANYONE: &str = "anyone";
/// The start of an id that was made from someone's details.
const NAMED: &str = "named";

/// The id that format 2 gave to a format 1 value with the details of `person`.
pub(super) fn id_of(person: &Person) -> String {
    format!("{NAMED}{:08x}", checksum(&person.details()))
}

fn is_shared(id: &str) -> bool {
    id == GUEST || id == ANYONE || id.starts_with(NAMED)
}

/// Where old values come from.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::storage) enum Source {
    /// A backup. Old details have no date, so in a conflict the device's details win.
    Backup,
    Device,
}

/// What the other old values need to know of a game.
#[derive(Debug)]
pub(super) struct GameFacts {
    pub started: u64,
    /// The host's id as it was stored.
    pub host: String,
}

/// The players of one device or one backup, as its old values describe them.
#[derive(Debug, Default)]
pub(in crate::storage) struct Owners {
    /// The people, and last the guest.
    players: Vec<Player>,
    /// The real owner's id for each placeholder id that all devices shared.
    real_ids: HashMap<String, String>,
    pub(super) games: HashMap<String, GameFacts>,
}

impl Owners {
    /// Reads all the `entries` of one `source`. Some may have been converted already.
    pub(in crate::storage) fn of(entries: &Entries, source: Source) -> Self {
        let mut owners = Self::default();
        if !entries.iter().any(|(key, value)| super::is_legacy(key, value)) {
            return owners;
        }
        let (mut aliases, mut chosen, mut mentioned) = (Vec::new(), None, Vec::new());
        for (key, value) in entries {
            let Ok((version, body)) = codec::decode(u32::MAX, key, value) else { continue };
            match (Kind::of_key(key), version) {
                (Some((Kind::Person, id)), 1) => {
                    let person = old_person(body).ok();
                    owners.players.extend(person.map(|it| registered(id, it, Status::Active)));
                }
                (Some((kind @ (Kind::Person | Kind::Guest), _)), _) => {
                    owners.players.extend(players::decode(kind, body).ok());
                }
                (Some((Kind::CurrentPlayer, _)), 1) => chosen = Some(body),
                (Some((Kind::Game, id)), ..=2) => {
                    let Ok(game) = OldGame::decode(id, version, body) else { continue };
                    mentioned.push((
                        game.listing.started,
                        game.listing.owners[0].clone(),
                        game.host,
                    ));
                    owners.note_game(game.listing);
                }
                (Some((Kind::Game, id)), _) => {
                    Listing::decode(id, body).into_iter().for_each(|game| owners.note_game(game));
                }
                (Some((Kind::Score, _)), ..=2) => {
                    mentioned
                        .extend(old_row(version, body).map(|it| (it.date, it.owner, it.winner)));
                }
                _ => aliases.extend(key.strip_prefix(ALIAS).map(|alias| (alias, body))),
            }
        }
        owners.players = join_people(owners.players);
        owners.apply_aliases(&aliases, source);
        if let Some(chosen) = chosen.filter(|_| aliases.iter().all(|(alias, _)| *alias != ANYONE)) {
            owners.apply_format_1_rule(chosen);
        }
        // The latest spelling of a removed person's name is the one to keep.
        sort_by_key(&mut mentioned, |(date, ..)| std::cmp::Reverse(*date));
        for (_, id, person) in mentioned {
            person.inspect(|person| owners.add_if_unknown(&id, person));
        }
        owners.give_the_rest_to_the_guest(entries);
        owners.players = join_people(owners.players);
        owners
    }

    /// The records to store for these players.
    pub(in crate::storage) fn players(&self) -> impl Iterator<Item = Entry> {
        self.players.iter().filter(|player| !player.claims.is_empty()).map(Player::to_entry)
    }

    /// The id to store in place of the `old` one.
    pub(super) fn real_id<'a>(&'a self, old: &'a str) -> &'a str {
        self.real_ids.get(old).map_or(old, String::as_str)
    }

    /// Whoever had the `old` id.
    pub(super) fn player(&self, old: &str) -> Option<&Player> {
        self.players.iter().find(|player| player.owns(self.real_id(old)))
    }

    fn note_game(&mut self, mut game: Listing) {
        let facts = GameFacts { started: game.started, host: game.owners.swap_remove(0) };
        self.games.insert(game.id, facts);
    }

    fn apply_aliases(&mut self, aliases: &[(&str, &str)], source: Source) {
        for player in &mut self.players {
            let Some((id, person)) = player.registered_id().zip(player.person.as_ref()) else {
                continue;
            };
            if aliases.iter().all(|(alias, _)| *alias != id_of(person)) {
                self.real_ids.insert(id_of(person), id.to_owned());
            }
            // Format 2 noted no date for a correction, but each one left an alias. More corrections
            // count as later, and any real date is later still.
            let is_correction = |it: &&(&str, &str)| it.0.starts_with(NAMED) && player.owns(it.1);
            let corrections = aliases.iter().filter(is_correction).count() as u64;
            player.changed =
                player.changed.max(corrections * 2 + u64::from(source == Source::Device));
        }
        for &(alias, target) in aliases {
            let is_target = |player: &&mut Player| player.person.is_none() || player.owns(target);
            match self.players.iter_mut().find(is_target) {
                Some(player) if !is_shared(alias) => player.add_claim(Claim::Played, alias),
                Some(player) => {
                    self.real_ids
                        .extend(player.registered_id().map(|id| (alias.into(), id.into())));
                }
                None => {}
            }
        }
    }

    /// Games with no recorded player go to the person who was `chosen` as the current player. So do
    /// the guest's games, if nobody else is registered.
    fn apply_format_1_rule(&mut self, chosen: &str) {
        let people = self.players.iter().filter(|it| it.person.is_some() && it.is_active()).count();
        if self.player(chosen).is_some() {
            self.real_ids.insert(ANYONE.to_owned(), chosen.to_owned());
            self.real_ids.extend((people == 1).then(|| (GUEST.to_owned(), chosen.to_owned())));
        }
    }

    /// Adds a person who was removed, and is known only from the details on their games and scores.
    fn add_if_unknown(&mut self, id: &str, person: &Person) {
        if self.player(id).is_none() && id != GUEST && id != ANYONE {
            self.players.insert(0, registered(id, person.clone(), Status::Removed));
        }
    }

    /// The guest's id comes from their latest game, so two devices get the same id only if the
    /// guest has played nothing on either since they last had the same games.
    fn give_the_rest_to_the_guest(&mut self, entries: &Entries) {
        let is_left = |id: &str| is_shared(id) && self.player(id).is_none();
        let games = self.games.iter().filter(|(_, game)| is_left(&game.host));
        let latest = games.max_by_key(|(id, game)| (game.started, *id)).map(|(id, _)| id);
        // A daily result may still exist after its game was deleted.
        let is_old_result = |(key, value): &&(String, String)| {
            Kind::Daily.name(key).is_some_and(|name| {
                super::is_legacy(key, value)
                    && is_left(name.split_once('.').map_or(ANYONE, |it| it.1))
            })
        };
        let result = || entries.iter().filter(is_old_result).max().map(|(_, value)| value);
        let Some(seed) = latest.or_else(result) else { return };
        let id = format!("old{:08x}", checksum(&[seed]));
        for shared in [GUEST, ANYONE] {
            self.real_ids.entry(shared.to_owned()).or_insert_with(|| id.clone());
        }
        self.players.push(Player { claims: vec![(Claim::Played, id)], ..Player::default() });
    }
}

fn registered(id: &str, person: Person, status: Status) -> Player {
    let claims = vec![(Claim::Registered, id.to_owned())];
    Player { person: Some(person), status, changed: 0, claims }
}
