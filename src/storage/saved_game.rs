//! A record with its dates, player and summary, and the form it is stored in.

use super::seal::{Unreadable, fields};
use crate::engine::{Game, Person, Record, Setup, Standing, Verdict};
use std::rc::Rc;

/// A table that can have one game in progress, by its name in keys and routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub &'static str);

impl Slot {
    /// Every slot that the engine has games for.
    pub fn all() -> impl Iterator<Item = Self> {
        Setup::TABLES.iter().copied().flatten().copied().map(Self)
    }

    /// Where a game with this `setup` is played.
    pub fn of(setup: &Setup) -> Self {
        Self(setup.table())
    }

    /// The slot called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|slot| slot.0 == name)
    }
}

const STATUSES: [(&str, Option<Verdict>); 4] = [
    ("open", None),
    ("won", Some(Verdict::Won)),
    ("lost", Some(Verdict::Lost)),
    ("even", Some(Verdict::Even)),
];

/// A game of this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Its random id.
    pub id: String,
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// When its latest move was made.
    pub played: u64,
    /// Whether its result counts, for a game that keeps a score.
    pub counts: bool,
    /// Whether it was started in one tap, and so leads to another rather than to a menu.
    pub one_tap: bool,
    /// An id of whoever it belongs to.
    pub owner: String,
    /// Their details, if they were registered when it began.
    pub person: Option<Person>,
    /// An id for each friend at the table, in order; empty for one who is just a name.
    pub friends: Vec<String>,
    /// The game.
    pub record: Rc<Record>,
}

impl SavedGame {
    /// Where it is played.
    pub fn slot(&self) -> Slot {
        Slot::of(&self.record.game().setup())
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.record.game().outcome().is_some()
    }

    pub(super) fn encode(&self) -> String {
        let (game, standing) = (self.record.game(), self.record.game().standing());
        let status = STATUSES.iter().find(|status| status.1 == game.outcome());
        let flag = |set, letter| if set { letter } else { "" };
        let [first, last, country] = self.person.as_ref().map_or([""; 3], Person::details);
        format!(
            "{}\t{}\t{}\t{}\t{}\t{}{}{}\t{first}\t{last}\t{country}\t{}\t{}\t{}\t{}",
            self.started,
            self.slot().0,
            status.map_or("", |status| status.0),
            standing.progress,
            standing.score,
            flag(self.counts, "c"),
            flag(standing.hinted, "h"),
            flag(self.one_tap, "t"),
            self.record,
            self.played,
            self.owner,
            self.friends.iter().flat_map(|id| [id, " "]).collect::<String>(),
        )
    }

    /// Replays the record, and refuses a summary that it does not bear out.
    pub(super) fn replay(listing: Listing) -> Result<Self, Unreadable> {
        let record: Record = listing.record.parse()?;
        if (record.game().outcome(), record.game().standing())
            != (listing.verdict, listing.standing)
        {
            return Err(Unreadable::Damaged);
        }
        Ok(Self {
            id: listing.id,
            started: listing.started,
            played: listing.played,
            counts: listing.counts,
            one_tap: listing.one_tap,
            owner: listing.owner,
            person: listing.person,
            friends: listing.friends,
            record: Rc::new(record),
        })
    }
}

/// A stored game as lists see it, with its moves unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Its id.
    pub id: String,
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// When its latest move was made.
    pub played: u64,
    /// Whether its result counts.
    pub counts: bool,
    one_tap: bool,
    /// An id of whoever it belongs to.
    pub owner: String,
    /// Their details, if they were registered when it began.
    pub person: Option<Person>,
    /// An id for each friend at the table.
    pub friends: Vec<String>,
    /// Its settings.
    pub setup: Setup,
    /// How it ended, if it has.
    pub verdict: Option<Verdict>,
    pub(crate) standing: Standing,
    /// The text of its record.
    pub record: String,
}

impl Listing {
    /// Where it is played.
    pub fn slot(&self) -> Slot {
        Slot::of(&self.setup)
    }

    /// The same game with the details that its player has `now`, on their seat too.
    pub(super) fn corrected(mut self, now: Option<Person>) -> Self {
        if let (Some(then), Some(now)) = (&self.person, now) {
            if let Some(nameless) = self.record.strip_suffix(then.full_name().as_str()) {
                self.record = [nameless, now.full_name().as_str()].concat();
            }
            self.person = Some(now);
        }
        self
    }

    pub(super) fn decode(id: &str, body: &str) -> Result<Self, Unreadable> {
        let [
            started,
            slot,
            status,
            progress,
            score,
            flags,
            first,
            last,
            country,
            record,
            played,
            owner,
            friends,
        ] = fields(body)?;
        let setup = Setup::of_record(record)?;
        let status = STATUSES.iter().find(|known| known.0 == status);
        if slot != setup.table() {
            return Err(Unreadable::Newer);
        }
        Ok(Self {
            id: id.to_owned(),
            started: started.parse()?,
            played: played.parse()?,
            counts: flags.contains('c'),
            one_tap: flags.contains('t'),
            owner: owner.to_owned(),
            friends: friends.split_terminator(' ').map(str::to_owned).collect(),
            person: match first {
                "" => None,
                _ => Some(Person::new(first, last, country)?),
            },
            setup,
            verdict: status.ok_or(Unreadable::Newer)?.1,
            standing: Standing {
                progress: progress.parse()?,
                score: score.parse()?,
                hinted: flags.contains('h'),
            },
            record: record.to_owned(),
        })
    }
}
