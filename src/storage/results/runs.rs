//! What each player has met and won in the dungeon.

use crate::engine::dungeon::monster::Monster;
use crate::engine::dungeon::treasure::{Treasure, Treasures};
use crate::engine::dungeon::{Depth, Dungeon, Origin, Settings};
use crate::engine::{Game, Setup, Verdict};
use crate::storage::codec::{Unreadable, fields};
use crate::storage::games::{SavedGame, original_id};
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored};

/// What is kept of one run.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(in crate::storage) struct RunResult {
    settings: Settings,
    /// A bit for each monster fought.
    monsters: u32,
    treasures: Treasures,
    is_won: bool,
}

impl Stored for RunResult {
    const PREFIX: &str = "parlour.run.";
    const VERSION: u32 = 1;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        let result = if self.is_won { "won" } else { "" };
        format!(
            "{}\t{}\t{}\t{result}",
            Setup::from(self.settings).empty_record(),
            self.monsters,
            self.treasures.0
        )
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [record, monsters, treasures, result] = fields(body)?;
        Ok(Self {
            settings: *Setup::of_record(record)?.get().ok_or(Unreadable::Damaged)?,
            monsters: monsters.parse()?,
            treasures: Treasures(treasures.parse()?),
            is_won: result == "won",
        })
    }

    /// Each of these only grows as a run goes on.
    fn replaces(&self, stored: &Self) -> bool {
        let progress = |it: &Self| (it.is_won, it.monsters, it.treasures.0);
        progress(self) > progress(stored)
    }
}

/// Stores what has been met in `game`, if it is a run.
pub(super) fn record(store: &Store, game: &SavedGame) {
    if let Some((dungeon, host)) = game.record.game().get::<Dungeon>().zip(game.host()) {
        let result = RunResult {
            settings: *dungeon.settings(),
            monsters: dungeon.monsters().iter().fold(0, |bits, &it| bits | 1 << it as u8),
            treasures: dungeon.treasures_seen(),
            is_won: dungeon.outcome() == Some(Verdict::Won),
        };
        store.add(&owned_name(original_id(&game.id), host.id()), result);
    }
}

/// Every run that one player has begun.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Runs(Vec<RunResult>);

impl Runs {
    /// Reads the runs of `player` from `store`.
    pub fn of(store: &Store, player: &Player) -> Self {
        Self(store.values_of(player).into_iter().map(|it| it.1).collect())
    }

    /// Whether they have been in the dungeon of `origin` at `depth`.
    pub fn has_entered(&self, origin: Origin, depth: Depth) -> bool {
        self.0.iter().any(|run| (run.settings.origin(), run.settings.depth()) == (origin, depth))
    }

    /// How many runs they have won at `depth`.
    pub fn wins(&self, depth: Depth) -> usize {
        self.0.iter().filter(|run| run.is_won && run.settings.depth() == depth).count()
    }

    /// The deepest depth that is open: the first at which they have not won, or else the last.
    pub fn deepest(&self) -> Depth {
        Depth::ALL.into_iter().find(|&depth| self.wins(depth) == 0).unwrap_or(Depth::Stubborn)
    }

    /// Whether they have fought `monster`.
    pub fn has_met(&self, monster: Monster) -> bool {
        self.0.iter().any(|run| run.monsters >> monster as u8 & 1 == 1)
    }

    /// Whether they have been offered `treasure`.
    pub fn has_seen(&self, treasure: Treasure) -> bool {
        self.0.iter().any(|run| run.treasures.has(treasure))
    }
}
