//! A record with its date, player and summary, and the form it is stored in.

use super::seal::fields;
use crate::engine::high_card::{Origin, Person};
use crate::engine::{AnyGame, Game, Record, Setup, Verdict};
use std::rc::Rc;

/// A table that can have one game in progress.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    /// Dungeon Cube Caesar.
    Caesar,
    /// Point Match.
    PointMatch,
    /// High Card.
    HighCard,
    /// The daily deal.
    Daily,
}

impl Slot {
    /// Every slot.
    pub const ALL: [Self; 4] = [Self::Caesar, Self::PointMatch, Self::HighCard, Self::Daily];

    /// Where a game with this `setup` is played.
    pub fn of(setup: &Setup) -> Self {
        match setup {
            Setup::Caesar(_) => Self::Caesar,
            Setup::PointMatch(_) => Self::PointMatch,
            Setup::HighCard(game) if matches!(game.origin(), Origin::Daily(_)) => Self::Daily,
            Setup::HighCard(_) => Self::HighCard,
        }
    }

    /// Its name in keys and routes.
    pub fn word(self) -> &'static str {
        ["caesar", "point-match", "high-card", "daily"][self as usize]
    }

    /// The slot whose [`word`](Self::word) this is.
    pub fn named(word: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|slot| slot.word() == word)
    }
}

const STATUSES: [(&str, Option<Verdict>); 4] = [
    ("open", None),
    ("won", Some(Verdict::Won)),
    ("lost", Some(Verdict::Lost)),
    ("even", Some(Verdict::Even)),
];

/// What lists need to know of a game, so that they replay nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Summary {
    /// Where it is played.
    pub slot: Slot,
    /// How it ended, if it has.
    pub verdict: Option<Verdict>,
    /// The rounds or games finished.
    pub progress: u64,
    /// Your letters, dollars or hands.
    pub score: u64,
    /// Whether a hint was taken.
    pub hinted: bool,
}

impl Summary {
    fn of(game: &AnyGame) -> Self {
        let (progress, score) = match game {
            AnyGame::Caesar(game) => {
                let letters = game.letters(crate::engine::caesar::Side::You);
                (game.rounds().len(), letters.len() as u64)
            }
            AnyGame::PointMatch(game) => (game.games().len(), game.money().dollars()),
            AnyGame::HighCard(game) => {
                let hands = game.totals()[game.your_seat()];
                (game.rounds_finished(), hands.into())
            }
        };

        Self {
            slot: Slot::of(&game.setup()),
            verdict: game.outcome(),
            progress: progress as u64,
            score,
            hinted: game.hinted(),
        }
    }
}

/// A game of this device.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedGame {
    /// Its random id.
    pub id: String,
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// Whether it counts: for the scoreboard in High Card, as the first try in a daily deal.
    pub counts: bool,
    /// Who plays, in High Card, unless it is a guest.
    pub person: Option<Person>,
    /// The game.
    pub record: Rc<Record>,
}

impl SavedGame {
    /// Where the game stands.
    pub fn summary(&self) -> Summary {
        Summary::of(self.record.game())
    }

    pub(super) fn encode(&self) -> String {
        let summary = self.summary();
        let status = STATUSES.iter().find(|status| status.1 == summary.verdict);
        let flag = |set, letter| if set { letter } else { "" };
        let [first, last, country] = self.person.as_ref().map_or([""; 3], Person::details);
        format!(
            "{}\t{}\t{}\t{}\t{}\t{}{}\t{first}\t{last}\t{country}\t{}",
            self.started,
            summary.slot.word(),
            status.map_or("", |status| status.0),
            summary.progress,
            summary.score,
            flag(self.counts, "c"),
            flag(summary.hinted, "h"),
            self.record,
        )
    }

    /// Replays the record, and refuses a summary that it does not bear out.
    pub(super) fn decode(id: &str, body: &str) -> Option<Self> {
        let listing = Listing::decode(id, body)?;
        let [.., flags, first, last, country, _] = fields::<10>(body)?;
        let game = Self {
            id: listing.id,
            started: listing.started,
            counts: flags.contains('c'),
            person: match first {
                "" => None,
                _ => Some(Person::new(first, last, country).ok()?),
            },
            record: Rc::new(listing.record.parse().ok()?),
        };
        (game.summary() == listing.summary).then_some(game)
    }
}

/// A stored game as lists see it, with its record unread.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Listing {
    /// Its id.
    pub id: String,
    /// When it began, in milliseconds since 1970.
    pub started: u64,
    /// Where it stands.
    pub summary: Summary,
    /// The text of its record.
    pub record: String,
}

impl Listing {
    pub(super) fn decode(id: &str, body: &str) -> Option<Self> {
        let [started, slot, status, progress, score, flags, .., record] = fields::<10>(body)?;
        Some(Self {
            id: id.to_owned(),
            started: started.parse().ok()?,
            summary: Summary {
                slot: Slot::named(slot)?,
                verdict: STATUSES.iter().find(|known| known.0 == status)?.1,
                progress: progress.parse().ok()?,
                score: score.parse().ok()?,
                hinted: flags.contains('h'),
            },
            record: record.to_owned(),
        })
    }
}
