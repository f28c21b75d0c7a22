//! The stars that each player has earned in puzzles. Only their first solve of a puzzle counts.

use crate::engine::Setup;
use crate::engine::puzzle::course::COURSE_LENGTH;
use crate::engine::puzzle::{Origin, Settings};
use crate::storage::codec::{Unreadable, fields};
use crate::storage::kinds::{Entry, owned_name, split_owned_name};
use crate::storage::{Kind, Player, SavedGame, Store};

/// When a puzzle was solved, and its stars. Of two solves, the lower pair counts.
pub(in crate::storage) fn decode(body: &str) -> Result<(u64, u32), Unreadable> {
    let [solved, stars] = fields(body)?;
    match stars.parse()? {
        stars @ 1..=3 => Ok((solved.parse()?, stars)),
        _ => Err(Unreadable::Damaged),
    }
}

/// The date or number of `setup`, or `None` if it is another kind of game.
pub fn origin_of(setup: &Setup) -> Option<Origin> {
    setup.get().map(Settings::origin)
}

/// Stores the stars of `game`, if it is a solved puzzle that counts.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let origin = origin_of(&game.record.game().setup());
    if let Some(origin) = origin.filter(|_| game.counts && game.is_over()) {
        let body = format!("{}\t{}", game.played, game.record.game().standing().score);
        store.add(Entry::new(Kind::Stars, &owned_name(&origin.to_string(), game.host_id()), &body));
    }
}

/// The puzzles that one player has solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved(Vec<(Origin, (u64, u32))>);

impl Solved {
    /// Reads the results of `player` from `store`.
    pub fn of(store: &Store, player: &Player) -> Self {
        let mut solves = Vec::new();
        for name in store.names(Kind::Stars) {
            let (origin, owner) = split_owned_name(&name);
            if player.owns(owner) {
                solves.extend(Origin::parse(origin).zip(store.read(Kind::Stars, &name, decode)));
            }
        }
        Self(solves)
    }

    /// The stars earned in the puzzle of `origin`, or 0 if it has not been solved.
    pub fn stars(&self, origin: Origin) -> u32 {
        // A player with several ids may have solved it under each.
        let solves = self.0.iter().filter(|solve| solve.0 == origin);
        solves.map(|solve| solve.1).min().map_or(0, |(_, stars)| stars)
    }

    /// Each solved puzzle, in no order. One may come more than once.
    pub fn origins(&self) -> impl Iterator<Item = Origin> {
        self.0.iter().map(|solve| solve.0)
    }

    /// The stars earned in the course.
    pub fn course_stars(&self) -> u32 {
        (1..=COURSE_LENGTH).map(|number| self.stars(Origin::Number(number))).sum()
    }

    /// The number of the first unsolved puzzle that comes after the number `last`.
    pub fn next_after(&self, last: u32) -> u32 {
        let mut number = Origin::after_number(last);
        while self.stars(Origin::Number(number)) > 0 {
            number = Origin::after_number(number);
        }
        number
    }
}
