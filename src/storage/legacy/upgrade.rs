//! Converting values to the current format, once it is known whose they are.

use super::old_values::{ANYONE, GUEST, GUEST_KEY, PERSON, is_about_players, is_legacy};
use super::old_values::{OldGame, OldPlayer, OldRow};
use super::owners::Owners;
use crate::engine::with_setup;
use crate::storage::codec::{self, Unreadable, fields};
use crate::storage::games::{CurrentGame, Listing};
use crate::storage::kinds::{kind_of, with_ids};
use crate::storage::players::{Player, Roster, owned_name};
use crate::storage::results::{daily::FirstTry, reviews::Reviewed, rivals::Rival, scoreboard::Win};
use crate::storage::store::{Entry, Kind, Stored};

/// The latest version of any value that said who the players were.
const LAST_PERSON_VERSION: u32 = 2;

/// The conversion of one device or one backup.
#[derive(Debug)]
pub(in crate::storage) struct Upgrade(Owners);

impl Upgrade {
    /// The conversion of a device's `entries`. Its guest may need the `new_id`.
    pub(super) fn of_device(entries: &[(String, String)], new_id: String) -> Self {
        Self(Owners::of(entries, new_id, true))
    }

    /// The conversion of a backup's `entries`, which changes nothing if they are all current. Any id
    /// will do for its guest, as a restore replaces it.
    pub(in crate::storage) fn of_backup(entries: &[(String, String)]) -> Self {
        Self(match entries.iter().any(|(key, value)| is_legacy(key, value)) {
            true => Owners::of(entries, GUEST.to_owned(), false),
            false => Owners::default(),
        })
    }

    /// The records to store for the players.
    pub(in crate::storage) fn players(&self) -> impl Iterator<Item = Entry> + use<> {
        let roster = Roster::new(self.0.players().cloned().collect(), String::new());
        let players = roster.everyone().filter(|player| !player.ids.is_empty());
        players.map(Player::to_entry).collect::<Vec<_>>().into_iter()
    }

    /// The `value` under `key` in the current format. Those that said who the players were give
    /// `None`, because [`players`](Self::players) converts them.
    pub(in crate::storage) fn convert(
        &self,
        key: &str,
        value: &str,
    ) -> Result<Option<Entry>, Unreadable> {
        let Some((kind, name)) = kind_of(key).filter(|_| !is_about_players(key)) else {
            let (version, body) = codec::decode(LAST_PERSON_VERSION, key, value)?;
            let is_player = key.starts_with(PERSON) || key == GUEST_KEY;
            is_player.then(|| OldPlayer::decode(key, version, body)).transpose()?;
            return Ok(None);
        };
        let (version, body) = codec::decode(kind.version, key, value)?;
        let (name, body) = if kind == Listing::KIND {
            (name.to_owned(), self.game(OldGame::decode(version, body)?))
        } else if version < kind.version {
            self.result(kind, name, version, body)?
        } else {
            (name.to_owned(), body.to_owned())
        };
        (kind.check)(&body)?;
        Ok(Some(with_ids(Entry { kind, name, body }, &|id| self.0.real_id(id))))
    }

    /// The name and the body of a value of format 1 or 2, other than a game, with its old owner.
    fn result(
        &self,
        kind: Kind,
        name: &str,
        version: u32,
        body: &str,
    ) -> Result<(String, String), Unreadable> {
        Ok(if kind == Win::KIND {
            let row = OldRow::decode(version, body)?;
            (owned_name(name.split('.').next().unwrap_or(name), &row.owner), row.body)
        } else if kind == FirstTry::KIND {
            let [game, ..] = fields::<4>(body)?;
            let started = self.0.games.get(game).map_or(0, |(started, _)| *started);
            (self.name_with_owner(name, game), format!("{started}\t{body}"))
        } else if kind == Rival::KIND {
            let [owner, name, score, record] = fields(body)?;
            let body = format!("0\t\t{name}\t{score}\t{record}\t\t\t");
            (Rival::decode(&body)?.stored_name(owner), body)
        } else if kind == CurrentGame::KIND {
            (self.name_with_owner(name, body), body.to_owned())
        } else if kind == Reviewed::KIND {
            (self.name_with_owner(name, name), body.to_owned())
        } else {
            (name.to_owned(), body.to_owned())
        })
    }

    /// `name` ending with its owner's id. If it names no owner, that is the host of its `game`.
    fn name_with_owner(&self, name: &str, game: &str) -> String {
        // In format 1, correcting a name left that person's games with no owner, while their streak
        // continued. So the game's host is used only if they have not been removed.
        let is_present = |host: &&str| self.0.person(host).is_none_or(Player::is_active);
        let host = self.0.games.get(game).map(|(_, host)| host.as_str()).filter(is_present);
        let (subject, owner) = name.split_once('.').unwrap_or((name, host.unwrap_or(ANYONE)));
        owned_name(subject, owner)
    }

    /// The body of `game`. Formats 2 and 3 put corrected names into a game of High Card each time
    /// that they read it, so its transcript has to keep those.
    fn game(&self, game: OldGame) -> String {
        let name = |index| {
            let person = self.0.person(game.id_at(index))?;
            let is_shown =
                index == 0 && game.host.is_some() || person.changed >= game.listing.started;
            person.details.name().filter(|_| is_shown && !game.listing.setup.has_nickname())
        };
        let names: Vec<_> = (0..game.listing.seats.len()).map(name).collect();
        let mut listing = game.listing;
        let shown = Some(listing.setup.with_names(&names)).filter(|shown| *shown != listing.setup);
        if let Some(record) = shown.and_then(|shown| with_setup(&listing.text, &shown)) {
            listing.record.text = record;
        }
        listing.encode()
    }
}
