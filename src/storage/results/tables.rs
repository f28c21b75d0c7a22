//! How each player has done at the four tables of Prizes. Games with friends are left out.

use crate::engine::high_card::{PrizeTable, Settings};
use crate::engine::{Game, Verdict};
use crate::storage::codec::{Unreadable, fields};
use crate::storage::games::original_id;
use crate::storage::kinds::{Entry, owned_name, split_owned_name};
use crate::storage::{Kind, Player, SavedGame, Store};

/// A game's table, and whether it was won.
pub(in crate::storage) fn decode(body: &str) -> Result<(PrizeTable, bool), Unreadable> {
    let [table, result] = fields(body)?;
    Ok((table.parse()?, result == "won"))
}

/// Stores the result of `game`, if it is a finished game of Prizes against computers.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let table = game.record.game().setup().get().and_then(|it: &Settings| it.mode().table());
    if let (Some(table), Some(verdict), false) =
        (table, game.record.game().outcome(), game.has_friends())
    {
        let body = format!("{table}\t{}", if verdict == Verdict::Won { "won" } else { "lost" });
        store.add(Entry::new(
            Kind::TableResult,
            &owned_name(original_id(&game.id), game.host_id()),
            &body,
        ));
    }
}

/// One player's games and wins at each table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TableResults([(usize, usize); PrizeTable::ALL.len()]);

impl TableResults {
    /// Reads the results of `player` from `store`.
    pub fn of(store: &Store, player: &Player) -> Self {
        let mut results = Self::default();
        for name in store.names(Kind::TableResult) {
            if player.owns(split_owned_name(&name).1)
                && let Some((table, is_won)) = store.read(Kind::TableResult, &name, decode)
            {
                let (played, won) = &mut results.0[table.number() - 1];
                (*played, *won) = (*played + 1, *won + usize::from(is_won));
            }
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
