//! Working out who owned each value in formats 1 to 3.
//!
//! Format 1 noted a player's details, or nothing. Format 2 noted an id, which could be one that
//! every device shared: [`GUEST`], [`ANYONE`], or one made from the details. Its aliases said whose
//! those were. Format 3 let two devices give one guest's id to two people. Here each of those gets
//! the id of its real owner, and each friend who was only named becomes a player.

use super::old_values::{ALIAS, ANYONE, GUEST, GUEST_KEY, NAMED, PERSON};
use super::old_values::{OldGame, OldPlayer, OldRow, id_of};
use crate::sort::sort_by_key;
use crate::storage::codec;
use crate::storage::games::Listing;
use crate::storage::players::{CurrentPlayer, Details, Player, Roster, Status};
use crate::storage::results::scoreboard::Win;
use crate::storage::store::Stored;
use std::cmp::Reverse;
use std::collections::HashMap;

/// The players of one device or one backup, as its old values describe them.
#[derive(Debug, Default)]
pub(super) struct Owners {
    /// Everyone who registered.
    people: Vec<Player>,
    guest: Player,
    friends: Vec<Player>,
    /// The real owner's id for each id that other devices may have too.
    real_ids: HashMap<String, String>,
    /// The date begun and the host's old id of each game.
    pub(super) games: HashMap<String, (u64, String)>,
}

/// The values that say who the players were.
#[derive(Default)]
struct Found<'a> {
    players: Vec<OldPlayer>,
    /// The players whom an interrupted conversion has saved.
    converted: Vec<Player>,
    aliases: Vec<(&'a str, &'a str)>,
    /// The current player, in formats 1 and 2.
    chosen: Option<&'a str>,
    games: Vec<(&'a str, OldGame)>,
    rows: Vec<OldRow>,
}

impl<'a> Found<'a> {
    fn among(entries: &'a [(String, String)]) -> Self {
        let mut found = Self::default();
        for (key, value) in entries {
            let Ok((version, body)) = codec::decode(u32::MAX, key, value) else { continue };
            if key.starts_with(PERSON) || key == GUEST_KEY {
                found.players.extend(OldPlayer::decode(key, version, body));
            } else if let Some(alias) = key.strip_prefix(ALIAS) {
                found.aliases.push((alias, body));
            } else if let Some(id) = Listing::KIND.name(key) {
                found.games.extend(OldGame::decode(version, body).map(|game| (id, game)));
            } else if key.starts_with(Player::PREFIX) {
                found.converted.extend(Player::decode(body));
            } else if key.starts_with(Win::PREFIX) && version < Win::VERSION {
                found.rows.extend(OldRow::decode(version, body));
            } else if key == CurrentPlayer::PREFIX && version == 1 {
                found.chosen = Some(body);
            }
        }
        sort_by_key(&mut found.games, |(id, game)| (game.listing.started, *id));
        found
    }
}

impl Owners {
    /// Reads all the `entries` of a device or a backup. Some may have been converted already. A
    /// guest who has no id of their own gets `new_id`.
    pub(super) fn of(entries: &[(String, String)], new_id: String, is_device: bool) -> Self {
        let (found, mut owners) = (Found::among(entries), Self::default());
        let converted = Roster::new(found.converted.clone(), String::new());
        let (guests, people): (Vec<_>, Vec<_>) =
            found.players.iter().map(|old| old.player.clone()).partition(Player::is_guest);
        // Someone who is known only from old games must keep the name that they were given first.
        let removed = converted.everyone().filter(|it| it.status == Status::Removed).cloned();
        // Each record is kept apart, so that a transcript gets the spelling of its own player.
        owners.people = people.into_iter().chain(removed).collect();
        owners.guest = guests.into_iter().next().unwrap_or_default();
        owners.apply_aliases(&found.aliases, is_device);
        let is_guests = |id: &String| owners.people.iter().all(|person| !person.has_id(id));
        owners
            .guest
            .ids
            .retain(|id| is_guests(id) && converted.find(id).is_none_or(Player::is_guest));
        owners.guest.join(converted.guest().clone());
        if owners.guest.ids.is_empty() {
            owners.guest.ids.push(new_id);
        }
        for OldPlayer { player, shared_ids } in &found.players {
            let real_id = if player.is_guest() { owners.guest.id() } else { player.id() };
            owners.real_ids.extend(shared_ids.iter().map(|id| (id.clone(), real_id.to_owned())));
        }
        if let Some(chosen) = found.chosen.filter(|_| found.aliases.iter().all(|it| it.0 != ANYONE))
        {
            owners.apply_format_1_rule(chosen);
        }
        for id in [GUEST, ANYONE] {
            owners.real_ids.entry(id.to_owned()).or_insert_with(|| owners.guest.id().to_owned());
        }
        owners.add_removed_people(&found);
        for (id, game) in &found.games {
            owners.games.insert((*id).to_owned(), (game.listing.started, game.id_at(0).to_owned()));
            owners.add_friends(game, &converted);
        }
        owners
    }

    /// Everyone who has an id.
    pub(super) fn players(&self) -> impl Iterator<Item = &Player> {
        let all = self.people.iter().chain(&self.friends).chain([&self.guest]);
        all.filter(|player| !player.ids.is_empty())
    }

    /// The id to store in place of the `old` one, if that has to change.
    pub(super) fn real_id(&self, old: &str) -> Option<&str> {
        let real_id = self.real_ids.get(old)?;
        self.players().all(|player| !player.has_id(old)).then_some(real_id.as_str())
    }

    /// The registered person who had the `old` id.
    pub(super) fn person(&self, old: &str) -> Option<&Player> {
        self.people.iter().find(|player| player.has_id(self.real_id(old).unwrap_or(old)))
    }

    fn apply_aliases(&mut self, aliases: &[(&str, &str)], is_device: bool) {
        for player in &mut self.people {
            if aliases.iter().all(|(alias, _)| *alias != id_of(&player.details)) {
                self.real_ids.insert(id_of(&player.details), player.id().to_owned());
            }
            // Format 2 noted no date for a correction, but each one left an alias. More corrections
            // count as later, a device's details beat a backup's, and any real date is later still.
            let is_correction = |it: &&(&str, &str)| it.0.starts_with(NAMED) && player.has_id(it.1);
            let corrections = aliases.iter().filter(is_correction).count() as u64;
            player.changed = player.changed.max(corrections * 2 + u64::from(is_device));
        }
        for &(alias, target) in aliases {
            let person = self.people.iter_mut().find(|player| player.has_id(target));
            if [GUEST, ANYONE].contains(&alias) || alias.starts_with(NAMED) {
                self.real_ids.extend(person.map(|it| (alias.to_owned(), it.id().to_owned())));
            } else if let Some(player) = Some(person.unwrap_or(&mut self.guest))
                && !player.has_id(alias)
            {
                player.ids.push(alias.to_owned());
            }
        }
    }

    /// Games with no recorded player go to the person who was `chosen` as the current player. So do
    /// the guest's games, if nobody else is registered.
    fn apply_format_1_rule(&mut self, chosen: &str) {
        let people = self.people.iter().filter(|player| player.is_active()).count();
        if self.person(chosen).is_some() {
            self.real_ids.insert(ANYONE.to_owned(), chosen.to_owned());
            self.real_ids.extend((people == 1).then(|| (GUEST.to_owned(), chosen.to_owned())));
        }
    }

    /// Adds the people who were removed, and are known only from the details on games and scores.
    fn add_removed_people(&mut self, found: &Found) {
        let hosts = found.games.iter().filter_map(|(_, game)| {
            Some((game.listing.started, game.id_at(0), game.host.as_ref()?))
        });
        let winners = found.rows.iter().map(|row| (row.date, row.owner.as_str(), &row.winner));
        let mut mentioned: Vec<(u64, &str, &Details)> = hosts.chain(winners).collect();
        // The latest spelling of a name is the one to keep.
        sort_by_key(&mut mentioned, |(date, ..)| Reverse(*date));
        for (_, id, details) in mentioned {
            if !self.is_known(id) {
                let player = Player::new(id.to_owned(), details.clone());
                self.people.push(Player { status: Status::Removed, ..player });
            }
        }
    }

    /// Gives each seat of `game` that is nobody's to the friend of that name.
    fn add_friends(&mut self, game: &OldGame, converted: &Roster) {
        for (index, name) in game.listing.setup.friend_names().into_iter().enumerate() {
            let (id, details) = (game.id_at(index + 1), Details::of_name(name));
            if !self.is_known(id) && converted.find(id).is_none() {
                match self.friends.iter_mut().find(|it| it.details.key() == details.key()) {
                    Some(friend) => friend.ids.push(id.to_owned()),
                    None => self.friends.push(Player::new(id.to_owned(), details)),
                }
            }
        }
    }

    fn is_known(&self, id: &str) -> bool {
        id.is_empty() || self.real_ids.contains_key(id) || self.players().any(|it| it.has_id(id))
    }
}
