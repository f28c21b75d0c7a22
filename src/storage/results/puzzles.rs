//! The stars that each player has earned in puzzles. Only their first solve of a puzzle counts.

use crate::engine::Setup;
use crate::engine::puzzle::course::course;
use crate::engine::puzzle::{Origin, Settings, Twist};
use crate::storage::codec::{Unreadable, fields};
use crate::storage::games::SavedGame;
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored};

/// When a puzzle was solved, in milliseconds since 1970, and its stars.
#[derive(PartialEq, PartialOrd)]
pub(in crate::storage) struct Stars(pub(super) u64, u32);

impl Stored for Stars {
    const PREFIX: &str = "parlour.stars.";
    const VERSION: u32 = 1;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        format!("{}\t{}", self.0, self.1)
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [solved, stars] = fields(body)?;
        match stars.parse()? {
            stars @ 1..=3 => Ok(Self(solved.parse()?, stars)),
            _ => Err(Unreadable::Damaged),
        }
    }

    fn replaces(&self, stored: &Self) -> bool {
        self < stored
    }
}

/// The date or number of `setup`, or `None` if it is another kind of game.
pub fn origin_of(setup: &Setup) -> Option<Origin> {
    setup.get().map(Settings::origin)
}

/// Stores the stars of `game`, if it is a solved puzzle that counts.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let origin = origin_of(&game.record.game().setup());
    if let Some((origin, host)) = origin.zip(game.host()).filter(|_| game.counts && game.is_over())
    {
        let stars = Stars(game.played, game.record.game().standing().score as u32);
        store.add(&owned_name(&origin.to_string(), host.id()), stars);
    }
}

/// The puzzles that one player has solved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solved(Vec<(Origin, u32)>);

impl Solved {
    /// Reads the results of `player` from `store`.
    pub fn of(store: &Store, player: &Player) -> Self {
        let solves = store.values_of::<Stars>(player).into_iter();
        Self(solves.filter_map(|(origin, it)| Some((Origin::parse(&origin)?, it.1))).collect())
    }

    /// The stars earned in the puzzle of `origin`, or 0 if it has not been solved.
    pub fn stars(&self, origin: Origin) -> u32 {
        self.0.iter().find(|solve| solve.0 == origin).map_or(0, |solve| solve.1)
    }

    /// Each solved puzzle, in no order.
    pub fn origins(&self) -> impl Iterator<Item = Origin> {
        self.0.iter().map(|solve| solve.0)
    }

    /// Whether any puzzle with `twist` has been solved.
    pub fn knows(&self, twist: Twist) -> bool {
        self.origins().any(|origin| origin.twist() == Some(twist))
    }

    /// The stars earned in the course.
    pub fn course_stars(&self) -> u32 {
        course().map(|origin| self.stars(origin)).sum()
    }

    /// The number of the first unsolved puzzle with this `twist`, or with none, after the number `last`.
    pub fn next_after(&self, twist: Option<Twist>, last: u32) -> u32 {
        let mut number = Origin::after_number(last);
        while self.stars(Origin::numbered(twist, number)) > 0 {
            number = Origin::after_number(number);
        }
        number
    }
}
