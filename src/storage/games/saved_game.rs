//! A record with its dates, owners and summary, and the form it is stored in.

use crate::engine::{Game, Person, Record, Setup, Standing, Verdict};
use crate::storage::Player;
use crate::storage::codec::{Unreadable, fields, list};
use std::rc::Rc;

/// Where a player has one game in progress. Each game has a slot, and so does the daily deal. Its
/// name is used in storage keys and routes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Slot(pub &'static str);

impl Slot {
    /// Every slot that the engine has games for.
    pub fn all() -> impl Iterator<Item = Self> {
        Setup::SLOTS.iter().copied().flatten().copied().map(Self)
    }

    /// Where a game with this `setup` is played.
    pub fn of(setup: &Setup) -> Self {
        Self(setup.slot())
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

/// A game that was played on this device, with its dates and owners.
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
    /// Whether it was started by a `start=1` link, skipping the set-up form. Its ending then offers
    /// another game rather than the menu.
    pub quick_start: bool,
    /// An id for each person who played: the host, then the friends in order. The id is empty for
    /// someone who has deleted the game from their history.
    pub owners: Vec<String>,
    /// The current details of the host, who started the game, if they have registered. They are
    /// looked up, not stored.
    pub host: Option<Person>,
    /// Its settings and moves.
    pub record: Rc<Record>,
}

impl SavedGame {
    /// The slot that it is played in.
    pub fn slot(&self) -> Slot {
        Slot::of(&self.record.game().setup())
    }

    /// Whether it has ended.
    pub fn is_over(&self) -> bool {
        self.record.game().outcome().is_some()
    }

    /// Whether friends played as well as the host.
    pub fn has_friends(&self) -> bool {
        self.owners.len() > 1
    }

    /// The host's id, or an empty string.
    pub fn host_id(&self) -> &str {
        self.owners.first().map_or("", String::as_str)
    }

    /// The game's summary, for lists.
    pub fn listing(&self) -> Listing {
        let game = self.record.game();
        Listing {
            id: self.id.clone(),
            started: self.started,
            played: self.played,
            counts: self.counts,
            quick_start: self.quick_start,
            owners: self.owners.clone(),
            host: self.host.clone(),
            setup: game.setup(),
            verdict: game.outcome(),
            standing: game.standing(),
            record: self.record.to_string(),
        }
    }
}

/// A stored game's summary, which is cheap to read because its moves are not replayed. The fields
/// are those of [`SavedGame`].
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
    pub(super) quick_start: bool,
    /// An id for the host and for each friend.
    pub owners: Vec<String>,
    /// The host's present details.
    pub host: Option<Person>,
    /// Its settings.
    pub setup: Setup,
    /// How it ended for the host, if it has.
    pub verdict: Option<Verdict>,
    pub(crate) standing: Standing,
    /// The text of its record.
    pub record: String,
}

impl Listing {
    /// The slot that it is played in.
    pub fn slot(&self) -> Slot {
        Slot::of(&self.setup)
    }

    /// The index of `player` among its owners, if it is theirs.
    pub fn seat_of(&self, player: &Player) -> Option<usize> {
        self.owners.iter().position(|id| player.owns(id))
    }

    /// Replays the record. It fails if the stored summary does not match the result.
    pub(in crate::storage) fn replay(self) -> Result<SavedGame, Unreadable> {
        let record: Record = self.record.parse()?;
        if (record.game().outcome(), record.game().standing()) != (self.verdict, self.standing) {
            return Err(Unreadable::Damaged);
        }
        Ok(self.with_record(Rc::new(record)))
    }

    /// The whole game, given the `record` that its text replays to.
    pub(super) fn with_record(self, record: Rc<Record>) -> SavedGame {
        let Self { id, started, played, counts, quick_start, owners, host, .. } = self;
        SavedGame { id, started, played, counts, quick_start, owners, host, record }
    }

    pub(in crate::storage) fn encode(&self) -> String {
        let status = STATUSES.iter().find(|status| status.1 == self.verdict);
        let flag = |set, letter| if set { letter } else { "" };
        format!(
            "{}\t{}\t{}\t{}\t{}\t{}{}{}\t{}\t{}\t{}",
            self.started,
            self.slot().0,
            status.map_or("", |status| status.0),
            self.standing.progress,
            self.standing.score,
            flag(self.counts, "c"),
            flag(self.standing.hinted, "h"),
            flag(self.quick_start, "t"),
            self.record,
            self.played,
            self.owners.join(" "),
        )
    }

    pub(in crate::storage) fn decode(id: &str, body: &str) -> Result<Self, Unreadable> {
        let [started, slot, status, progress, score, flags, record, played, owners] = fields(body)?;
        let setup = Setup::of_record(record)?;
        let status = STATUSES.iter().find(|known| known.0 == status);
        if slot != setup.slot() {
            return Err(Unreadable::Newer);
        }
        Ok(Self {
            id: id.to_owned(),
            started: started.parse()?,
            played: played.parse()?,
            counts: flags.contains('c'),
            quick_start: flags.contains('t'),
            owners: list(owners),
            host: None,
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
