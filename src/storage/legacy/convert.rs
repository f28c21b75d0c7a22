//! Converting one value of format 1 or 2 to the current format.

use super::owners::{ANYONE, GUEST, Owners, id_of};
use crate::engine::{Person, renamed};
use crate::storage::Listing;
use crate::storage::codec::{self, Unreadable, fields};
use crate::storage::kinds::{Entry, Kind, owned_name};
use crate::storage::results::rivals;

/// The slots whose format 1 games noted who played.
const SLOTS_WITH_PLAYERS: [&str; 2] = ["high-card", "daily"];

impl Owners {
    /// The old `value` under `key` in the current format. People and aliases give `None`, because
    /// [`players`](Self::players) converts them.
    pub(in crate::storage) fn convert(
        &self,
        key: &str,
        value: &str,
    ) -> Result<Option<Entry>, Unreadable> {
        let Some((kind, name)) = Kind::of_key(key) else {
            return codec::decode(1, key, value).map(|_| None);
        };
        let (version, body) = codec::decode(kind.version(), key, value)?;
        let (name, body) = match kind {
            Kind::Person => return old_person(body).map(|_| None),
            Kind::Game => (name.to_owned(), self.game(OldGame::decode(name, version, body)?)),
            Kind::Score => {
                let row = old_row(version, body)?;
                let game = name.split('.').next().unwrap_or(name);
                (owned_name(game, self.real_id(&row.owner)), row.body)
            }
            Kind::Daily => {
                let [game, ..] = fields::<4>(body)?;
                let started = self.games.get(game).map_or(0, |game| game.started);
                (self.name_with_owner(name, game), format!("{started}\t{body}"))
            }
            Kind::CurrentGame => (self.name_with_owner(name, body), body.to_owned()),
            Kind::Review => (self.name_with_owner(name, name), body.to_owned()),
            Kind::Rival => {
                let [owner, name, score, record] = fields(body)?;
                let body = format!("0\t\t{name}\t{score}\t{record}\t\t\t");
                (rivals::decode(&body)?.stored_name(self.real_id(owner)), body)
            }
            _ => (name.to_owned(), body.to_owned()),
        };
        kind.check_body(&body)?;
        Ok(Some(Entry { kind, name, body }))
    }

    /// `name` ending with its owner's real id. If it names no owner, that is the host of its `game`.
    fn name_with_owner(&self, name: &str, game: &str) -> String {
        // In format 1, correcting a name left that person's games with no owner, while their streak
        // continued. So the game's host is used only if they are still an active player.
        let is_present = |host: &&str| self.player(host).is_some_and(|it| it.is_active());
        let host = self.games.get(game).map(|game| game.host.as_str()).filter(is_present);
        let (subject, owner) = name.split_once('.').unwrap_or((name, host.unwrap_or(ANYONE)));
        owned_name(subject, self.real_id(owner))
    }

    fn game(&self, OldGame { mut listing, host }: OldGame) -> String {
        // Format 2 put a corrected name on the host's seat each time that it read the game.
        let now = host.and(self.player(&listing.owners[0])).and_then(|it| it.person.as_ref());
        if let Some((_, record)) =
            renamed(&listing.setup, &listing.record, &[now.map(Person::full_name)])
        {
            listing.record = record;
        }
        listing.owners = listing.owners.iter().map(|id| self.real_id(id).to_owned()).collect();
        listing.encode()
    }
}

pub(super) fn old_person(body: &str) -> Result<Person, Unreadable> {
    let [first, last, country] = fields(body)?;
    Ok(Person::new(first, last, country)?)
}

/// A game with its old ids, and the details that its host had when it began.
pub(super) struct OldGame {
    pub listing: Listing,
    pub host: Option<Person>,
}

impl OldGame {
    pub(super) fn decode(id: &str, version: u32, body: &str) -> Result<Self, Unreadable> {
        // Format 2 added three fields at the end.
        let padded = [body, if version == 1 { "\t\t\t" } else { "" }].concat();
        let [summary @ .., first, last, country, record, played, owner, friends] =
            fields::<13>(&padded)?;
        let host = (!first.is_empty()).then(|| Person::new(first, last, country)).transpose()?;
        let [started, slot, ..] = summary;
        let (played, owner) = match (version, &host) {
            (1, Some(host)) => (started, id_of(host)),
            (1, None) if SLOTS_WITH_PLAYERS.contains(&slot) => (started, GUEST.to_owned()),
            (1, None) => (started, ANYONE.to_owned()),
            _ => (played, owner.to_owned()),
        };
        // Each friend's id was followed by a space. Now it is preceded by one.
        let friends: String = friends.split_terminator(' ').flat_map(|id| [" ", id]).collect();
        let body = format!("{}\t{record}\t{played}\t{owner}{friends}", summary.join("\t"));
        Ok(Self { listing: Listing::decode(id, &body)?, host })
    }
}

/// A scoreboard row with its old owner.
pub(super) struct OldRow {
    pub date: u64,
    pub owner: String,
    pub winner: Option<Person>,
    /// Its body in the current format.
    pub body: String,
}

pub(super) fn old_row(version: u32, body: &str) -> Result<OldRow, Unreadable> {
    // Format 2 added two fields at the end.
    let padded = [body, if version == 1 { "\t\t" } else { "" }].concat();
    let [date, first, last, country, board @ .., owner, company] = fields::<10>(&padded)?;
    let winner = Person::new(first, last, country)?;
    Ok(OldRow {
        date: date.parse()?,
        owner: if version == 1 { id_of(&winner) } else { owner.to_owned() },
        winner: Some(winner),
        body: format!("{date}\t{}\t{company}", board.join("\t")),
    })
}
