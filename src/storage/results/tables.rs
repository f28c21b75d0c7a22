//! How each player has done at the four tables of Prizes. Games with friends are left out.

use crate::engine::high_card::{PrizeTable, Settings};
use crate::engine::{Game, Verdict};
use crate::storage::codec::{Unreadable, fields};
use crate::storage::games::{SavedGame, original_id};
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored};

/// A game's table, and whether it was won.
pub(in crate::storage) struct TableResult(PrizeTable, bool);

impl Stored for TableResult {
    const PREFIX: &str = "parlour.table.";
    const VERSION: u32 = 1;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        format!("{}\t{}", self.0, if self.1 { "won" } else { "lost" })
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [table, result] = fields(body)?;
        Ok(Self(table.parse()?, result == "won"))
    }

    fn replaces(&self, stored: &Self) -> bool {
        self.1 && !stored.1
    }
}

/// Stores the result of `game`, if it is a finished game of Prizes against computers.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let table = game.record.game().setup().get().and_then(|it: &Settings| it.mode().table());
    if let (Some(table), Some(verdict), Some(host), false) =
        (table, game.record.game().outcome(), game.host(), game.has_friends())
    {
        let result = TableResult(table, verdict == Verdict::Won);
        store.add(&owned_name(original_id(&game.id), host.id()), result);
    }
}

/// One player's games and wins at each table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableResults([(usize, usize); PrizeTable::ALL.len()]);

impl TableResults {
    /// Reads the results of `player` from `store`.
    pub fn of(store: &Store, player: &Player) -> Self {
        let mut results = Self::default();
        for (_, TableResult(table, is_won)) in store.values_of(player) {
            let (played, won) = &mut results.0[table.number() - 1];
            (*played, *won) = (*played + 1, *won + usize::from(is_won));
        }
        results
    }

    /// The number of games finished at `table`, and the number won.
    pub fn at(&self, table: PrizeTable) -> (usize, usize) {
        self.0[table.number() - 1]
    }

    /// The player's table: the one after the hardest at which they have won.
    pub fn current(&self) -> PrizeTable {
        let hardest = PrizeTable::ALL.into_iter().rfind(|&table| self.at(table).1 > 0);
        hardest.map_or(PrizeTable::default(), |table| table.next().unwrap_or(table))
    }
}
