//! High Card's scoreboard.
//!
//! A win is stored whoever won it, and is shown once that player has all three details.

use super::temp::read_temp;
use crate::engine::Person;
pub use crate::engine::high_card::board::Board;
use crate::engine::high_card::declare_winner;
use crate::engine::high_card::{HighCard, Level, Mode, Origin, Players, Rounds};
use crate::sort::sort_by_key;
use crate::storage::codec::{Unreadable, fields};
use crate::storage::games::{SavedGame, Slot, original_id};
use crate::storage::players::{Player, owned_name};
use crate::storage::store::{Scope, Store, Stored, stored_text};
use std::cmp::Reverse;

/// The sum of the prizes that are not traps.
const MOST_COINS: usize = 20;

stored_text! {
    /// A marker that a game has been started on a seed.
    Dealt, "parlour.dealt.", 1, Everyone
}

/// A win, as it is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Win {
    /// When the game ended, in milliseconds since 1970.
    pub date: u64,
    /// The hands won or, in Prizes, the coins. A winner has at least 3 of the 12 coins.
    pub score: u32,
    /// The kind of game.
    pub board: Board,
}

/// The win of a player who has all three details.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    /// The id of its game.
    pub game: String,
    /// The winner's present details.
    pub winner: Person,
    /// The win.
    pub win: Win,
}

impl ScoreRow {
    /// Whether it was earned in the game with this `id`.
    pub fn is_of(&self, id: &str) -> bool {
        self.game == original_id(id)
    }
}

impl Stored for Win {
    const PREFIX: &str = "parlour.scoreboard.";
    const VERSION: u32 = 3;
    const SCOPE: Scope = Scope::Player;

    fn encode(&self) -> String {
        let Self { date, score, board: Board { players, rounds, mode, with_friends } } = *self;
        let level = mode.level().map_or("", Level::word).to_owned();
        let level = mode.table().map_or(level, |table| table.to_string());
        let company = if with_friends { "f" } else { "" };
        format!("{date}\t{score}\t{players}\t{rounds}\t{level}\t{company}")
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [date, score, players, rounds, level, company] = fields(body)?;
        let mode = match level {
            "" => Mode::Classic,
            "1" | "2" | "3" | "4" => Mode::Prizes(level.parse()?),
            _ => Mode::Tactics(level.parse()?),
        };
        let (players, rounds): (Players, Rounds) = (players.parse()?, rounds.parse()?);
        let most = mode.table().map_or(players.hands() * rounds.get(), |_| MOST_COINS);
        let board = Board { players, rounds, mode, with_friends: company == "f" };
        let win = Self { date: date.parse()?, score: score.parse()?, board };
        (win.score as usize <= most).then_some(win).ok_or(Unreadable::Damaged)
    }

    /// Of two wins in branches of one game, the earlier is kept.
    fn replaces(&self, stored: &Self) -> bool {
        (self.date, self.score) < (stored.date, stored.score)
    }
}

/// Stores the `win` of `player` in the game with this `id`. However many branches a game has, it
/// earns each player one row.
pub fn write_score(store: &Store, id: &str, player: &Player, win: Win) {
    store.add(&owned_name(original_id(id), player.id()), win);
}

/// Whether `player` has a win stored for the game with this `id`, whether or not it is shown yet.
pub fn has_win(store: &Store, id: &str, player: &Player) -> bool {
    store.value_of::<Win>(player, original_id(id)).is_some()
}

/// Every row in `store`: board by board, higher score first, the earlier first among equals.
pub fn read_scoreboard(store: &Store) -> Vec<ScoreRow> {
    let mut rows = Vec::new();
    for player in store.roster().everyone() {
        let Some(winner) = player.details.person() else { continue };
        let row = |(game, win)| ScoreRow { game, winner: winner.clone(), win };
        rows.extend(store.values_of(player).into_iter().map(row));
    }
    sort_by_key(&mut rows, |ScoreRow { win, .. }| (win.board.rank(), Reverse(win.score), win.date));
    rows
}

/// Whether a game of High Card with this `seed` was ever started here. If so it can earn no row.
pub fn was_dealt(store: &Store, seed: u32) -> bool {
    store.value(&Dealt::KIND.key(&seed.to_string())).is_some()
}

/// Notes the seed of `game`. Once it is over, sums its temp scores and stores each person's win.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let Some(cards) = game.record.game().get::<HighCard>() else { return };
    let Origin::Seed(seed) = cards.settings().origin() else { return };
    if !was_dealt(store, seed) {
        store.write(&seed.to_string(), &Dealt(String::new()));
    }
    if !game.is_over() {
        return;
    }
    let mut totals = vec![0; cards.names().len()];
    for round in read_temp(store, &game.id, cards) {
        totals.iter_mut().zip(round).for_each(|(total, score)| *total += u32::from(score));
    }
    // High Card's rules ask for the sum of the temp scores. Coins are not kept by the round.
    if game.slot() == Slot::Prizes {
        totals = cards.points().into_iter().map(|coins| coins.max(0) as u32).collect();
    }
    let (winners, board) = (declare_winner(&totals), cards.settings().into());
    for (seat, &place) in game.seats.iter().zip(cards.humans()) {
        let has_won = game.counts && !cards.hinted() && winners.contains(&place);
        if let Some(player) = seat.player.as_ref().filter(|_| has_won) {
            let win = Win { date: game.played, score: totals[place], board };
            write_score(store, &game.id, player, win);
        }
    }
}
