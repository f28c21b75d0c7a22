//! A record with its dates, seats and summary.

use super::seat::Seat;
use crate::engine::slot::Slot;
use crate::engine::{Game, Name, Record, Setup, Standing, Verdict};
use crate::storage::codec::Unreadable;
use crate::storage::players::{Player, Roster};
use std::rc::Rc;

/// A game that was played on this device, with its whole record. The game in the record has the
/// players' present names.
pub type SavedGame = Saved<Rc<Record>>;

/// The same with only a summary, which is cheap to read because no moves are replayed.
pub type Listing = Saved<RecordSummary>;

/// A game's dates and players, with its record in some form.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Saved<R> {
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
    /// A seat for each person: the host, who started the game, and then the friends in order.
    pub seats: Vec<Seat>,
    /// Its settings and moves.
    pub record: R,
}

impl<R> Saved<R> {
    /// Whether friends played as well as the host.
    pub fn has_friends(&self) -> bool {
        self.seats.len() > 1
    }

    /// The host, unless they have deleted the game.
    pub fn host(&self) -> Option<&Player> {
        self.seats.first()?.player.as_ref()
    }

    /// Everyone who keeps it, starting with the host.
    pub fn players(&self) -> impl Iterator<Item = &Player> {
        self.seats.iter().filter_map(|seat| seat.player.as_ref())
    }

    /// The index of the seat of `player`, if the game is theirs.
    pub fn seat_of(&self, player: &Player) -> Option<usize> {
        self.seats.iter().position(|seat| seat.holds(player))
    }

    pub(super) fn with_record<T>(self, record: T) -> Saved<T> {
        let Self { id, started, played, counts, quick_start, seats, .. } = self;
        Saved { id, started, played, counts, quick_start, seats, record }
    }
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

    /// The game's summary, for lists.
    pub fn listing(&self) -> Listing {
        let (game, text) = (self.record.game(), self.record.to_string());
        let (setup, verdict, standing) = (game.setup(), game.outcome(), game.standing());
        self.clone().with_record(RecordSummary { setup, verdict, standing, text })
    }
}

/// What a list shows of a record.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct RecordSummary {
    /// Its settings, with the players' present names.
    pub setup: Setup,
    /// How it ended for the host, if it has.
    pub verdict: Option<Verdict>,
    pub(crate) standing: Standing,
    /// Its text, with the names that it began with.
    pub text: String,
}

impl std::ops::Deref for Listing {
    type Target = RecordSummary;

    fn deref(&self) -> &RecordSummary {
        &self.record
    }
}

impl Listing {
    /// The slot that it is played in.
    pub fn slot(&self) -> Slot {
        Slot::of(&self.setup)
    }

    /// The game with its players and their names looked up in `roster`.
    pub(super) fn with_players(mut self, roster: &Roster) -> Self {
        self.seats.iter_mut().for_each(|seat| seat.look_up(roster));
        let name = |seat: &Seat| seat.player.as_ref()?.details.name();
        let mut names: Vec<Option<Name>> = self.seats.iter().map(name).collect();
        // A nickname stays until its player's own name is corrected.
        if self.setup.has_nickname() && self.host().is_some_and(|it| it.changed < self.started) {
            names[0] = None;
        }
        self.record.setup = self.setup.with_names(&names);
        self
    }

    /// Replays the record. It fails if the stored summary does not match the result.
    pub(in crate::storage) fn replay(self) -> Result<SavedGame, Unreadable> {
        let record = Record::read(&self.text, &|_| self.setup.clone())?;
        if (record.game().outcome(), record.game().standing()) != (self.verdict, self.standing) {
            return Err(Unreadable::Damaged);
        }
        Ok(self.with_record(Rc::new(record)))
    }
}
