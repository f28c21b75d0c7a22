//! Reading single values of formats 1 to 3.

use crate::storage::codec::{Unreadable, checksum, fields};
use crate::storage::games::Listing;
use crate::storage::kinds::kind_of;
use crate::storage::players::{Details, Player};
use crate::storage::store::Stored;

/// Formats 1 to 3 had a key with this prefix for each registered person.
pub(super) const PERSON: &str = "parlour.person.";
/// In format 3, this key held the guest's ids.
pub(super) const GUEST_KEY: &str = "parlour.guest";
/// In format 2, a key with this prefix gave a further id to a person or to the guest.
pub(super) const ALIAS: &str = "parlour.alias.";
/// In format 3, this key held the id that the guest's new games carried.
const GUEST_ID_KEY: &str = "parlour.device.guest";

/// The owner of a format 1 game of High Card that was played as a guest.
pub(super) const GUEST: &str = "guest";
/// The owner of the other format 1 games, which did not note who played.
pub(super) const ANYONE: &str = "anyone";
/// The start of an id that was made from someone's details.
pub(super) const NAMED: &str = "named";
/// The slots whose format 1 games noted who played.
const SLOTS_WITH_PLAYERS: [&str; 2] = ["high-card", "daily"];

/// Whether `key` is one of those that said who the players were.
pub(super) fn is_about_players(key: &str) -> bool {
    key.starts_with(PERSON) || key.starts_with(ALIAS) || [GUEST_KEY, GUEST_ID_KEY].contains(&key)
}

/// Whether `value`, stored under `key`, claims to be in an earlier format.
pub(in crate::storage) fn is_legacy(key: &str, value: &str) -> bool {
    let version = value.split('\t').next().and_then(|version| version.parse::<u32>().ok());
    let latest = kind_of(key).map(|(kind, _)| kind.version);
    is_about_players(key) || version.zip(latest).is_some_and(|(version, latest)| version < latest)
}

/// The id that format 2 gave to a format 1 value with these `details`.
pub(super) fn id_of(details: &Details) -> String {
    format!("{NAMED}{:08x}", checksum(&details.texts()))
}

/// A person or the guest.
pub(super) struct OldPlayer {
    /// The player, with the ids that are theirs alone. The guest may have none.
    pub player: Player,
    /// The ids that may be someone else's on another device.
    pub shared_ids: Vec<String>,
}

impl OldPlayer {
    /// The player in the `body` under `key`, which is a person's or the guest's.
    pub(super) fn decode(key: &str, version: u32, body: &str) -> Result<Self, Unreadable> {
        let mut player = Player::decode(&match (key.strip_prefix(PERSON), version) {
            (Some(id), 1) => format!("{body}\ta\t0\t0{id}"),
            (Some(_), _) => body.to_owned(),
            (None, _) => format!("\t\t\ta\t0\t{body}"),
        })?;
        // Format 3 put a digit before each id, which was 2 if it came from another device's guest.
        // The ids that it made for earlier guests start with "old", and two devices could make one.
        let mut shared_ids = Vec::new();
        for marked in std::mem::take(&mut player.ids) {
            let (digit, id) = marked.split_at_checked(1).ok_or(Unreadable::Damaged)?;
            let is_shared = digit == "2" || id.starts_with("old");
            if is_shared { &mut shared_ids } else { &mut player.ids }.push(id.to_owned());
        }
        let is_whole = player.is_guest() || !player.ids.is_empty();
        is_whole.then_some(Self { player, shared_ids }).ok_or(Unreadable::Damaged)
    }
}

/// A game with its old ids and, in formats 1 and 2, the details that its host had when it began.
pub(super) struct OldGame {
    pub listing: Listing,
    pub host: Option<Details>,
}

impl OldGame {
    pub(super) fn decode(version: u32, body: &str) -> Result<Self, Unreadable> {
        if version >= Listing::VERSION {
            return Ok(Self { listing: Listing::decode(body)?, host: None });
        }
        // Format 2 added three fields at the end.
        let padded = [body, if version == 1 { "\t\t\t" } else { "" }].concat();
        let [summary @ .., first, last, country, record, played, owner, friends] =
            fields::<13>(&padded)?;
        let host = Some(Details::new([first, last, country])?).filter(|it| !it.is_guest());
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
        let mut listing = Listing::decode(&body)?;
        // A friend who had not registered had no id. This one is the same in every copy of the game.
        let names = listing.record.setup.friend_names();
        for (seat, name) in listing.seats[1..].iter_mut().zip(names) {
            if seat.ids.is_empty() {
                seat.add_id(&format!("friend{started}{:08x}", checksum(&[name])));
            }
        }
        Ok(Self { listing, host })
    }

    /// The id in the seat with this `index`, or an empty string.
    pub(super) fn id_at(&self, index: usize) -> &str {
        self.listing.seats.get(index).and_then(|seat| seat.ids.first()).map_or("", String::as_str)
    }
}

/// A scoreboard row of format 1 or 2, with its old owner.
pub(super) struct OldRow {
    pub date: u64,
    pub owner: String,
    pub winner: Details,
    /// Its body in the current format.
    pub body: String,
}

impl OldRow {
    pub(super) fn decode(version: u32, body: &str) -> Result<Self, Unreadable> {
        // Format 2 added two fields at the end.
        let padded = [body, if version == 1 { "\t\t" } else { "" }].concat();
        let [date, first, last, country, board @ .., owner, company] = fields::<10>(&padded)?;
        let winner = Details::new([first, last, country])?;
        Ok(Self {
            date: date.parse()?,
            owner: if version == 1 { id_of(&winner) } else { owner.to_owned() },
            winner,
            body: format!("{date}\t{}\t{company}", board.join("\t")),
        })
    }
}
