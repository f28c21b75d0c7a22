//! High Card's scoreboard.
//!
//! A win is stored whoever won it, and is shown once its owner has registered. So a guest or a friend
//! gets their rows wherever and whenever they register.

use super::temp::read_temp;
use crate::engine::Person;
use crate::engine::high_card::declare_winner;
use crate::engine::high_card::{HighCard, Level, Mode, Origin, Players, Rounds, Settings};
use crate::sort::sort_by_key;
use crate::storage::codec::{Unreadable, fields};
use crate::storage::games::original_id;
use crate::storage::kinds::{Entry, owned_name, split_owned_name};
use crate::storage::{Kind, SavedGame, Store};
use std::cmp::Reverse;

/// The sum of the prizes that are not traps.
const MOST_COINS: usize = 20;

/// One section of the scoreboard: the games with the same settings, whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// How many played.
    pub players: Players,
    /// How many rounds.
    pub rounds: Rounds,
    /// The mode, with the opponents' level.
    pub mode: Mode,
    /// Whether friends played, rather than computers alone.
    pub with_friends: bool,
}

impl Board {
    /// A number that identifies the board. It sorts boards by whether friends played, then by
    /// players, rounds and mode.
    pub fn rank(self) -> u32 {
        let mode = match self.mode {
            Mode::Classic => 0,
            Mode::Tactics(level) => 1 + level as usize,
            Mode::Prizes(table) => 3 + table.number(),
        };
        (usize::from(self.with_friends) << 20
            | self.players.get() << 14
            | self.rounds.get() << 4
            | mode) as u32
    }
}

impl From<&Settings> for Board {
    fn from(settings: &Settings) -> Self {
        Self {
            players: settings.players(),
            rounds: settings.rounds(),
            mode: settings.mode(),
            with_friends: !settings.friends().is_empty(),
        }
    }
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

/// A registered person's win.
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

pub(in crate::storage) fn decode(body: &str) -> Result<Win, Unreadable> {
    let [date, score, players, rounds, level, company] = fields(body)?;
    let board = Board {
        players: players.parse()?,
        rounds: rounds.parse()?,
        mode: match level {
            "" => Mode::Classic,
            "1" | "2" | "3" | "4" => Mode::Prizes(level.parse()?),
            _ => Mode::Tactics(level.parse()?),
        },
        with_friends: company == "f",
    };
    let score = score.parse()?;
    let most =
        board.mode.table().map_or(board.players.hands() * board.rounds.get(), |_| MOST_COINS);
    if score as usize > most {
        return Err(Unreadable::Damaged);
    }
    Ok(Win { date: date.parse()?, score, board })
}

/// A sort key for two wins in branches of one game. The lower one is kept, which is the earlier.
pub(in crate::storage) fn precedence(body: &str) -> Option<(u64, u32)> {
    decode(body).ok().map(|win| (win.date, win.score))
}

/// Stores the `win` of `owner` in the game with this `id`. However many branches a game has, it
/// earns each owner one row.
pub fn write_score(store: &Store, id: &str, owner: &str, win: Win) {
    let Win { date, score, board: Board { players, rounds, mode, with_friends } } = win;
    let level =
        mode.table().map_or(mode.level().map_or("", Level::word).to_owned(), |it| it.to_string());
    let company = if with_friends { "f" } else { "" };
    let body = format!("{date}\t{score}\t{players}\t{rounds}\t{level}\t{company}");
    store.add(Entry::new(Kind::Score, &owned_name(original_id(id), owner), &body));
}

/// Whether `owner` has a win stored for the game with this `id`, whether or not it is shown yet.
pub fn has_win(store: &Store, id: &str, owner: &str) -> bool {
    store.body(Kind::Score, &owned_name(original_id(id), owner)).is_some()
}

/// Every row in `store`: board by board, higher score first, the earlier first among equals.
pub fn read_scoreboard(store: &Store) -> Vec<ScoreRow> {
    let (mut names, roster) = (store.names(Kind::Score), store.roster());
    // Two copies of an old row may have been converted under two ids of one person.
    sort_by_key(&mut names, Clone::clone);
    names.dedup_by(|one, other| {
        let [one, other] = [one, other].map(|name| split_owned_name(name));
        one.0 == other.0 && roster.owner(one.1) == roster.owner(other.1)
    });
    let rows = names.iter().filter_map(|name| {
        let ((game, owner), win) = (split_owned_name(name), store.read(Kind::Score, name, decode)?);
        Some(ScoreRow { game: game.to_owned(), winner: roster.person(owner)?.clone(), win })
    });
    let mut rows: Vec<ScoreRow> = rows.collect();
    sort_by_key(&mut rows, |ScoreRow { win, .. }| (win.board.rank(), Reverse(win.score), win.date));
    rows
}

/// Whether a game of High Card with this `seed` was ever started here. If so it can earn no row.
pub fn was_dealt(store: &Store, seed: u32) -> bool {
    store.value(&Kind::Dealt.key(&seed.to_string())).is_some()
}

/// Notes the seed of `game`. Once it is over, sums its temp scores and stores each person's win.
pub(super) fn record(store: &Store, game: &SavedGame) {
    let Some(cards) = game.record.game().get::<HighCard>() else { return };
    let Origin::Seed(seed) = cards.settings().origin() else { return };
    if !was_dealt(store, seed) {
        store.write(Kind::Dealt, &seed.to_string(), "");
    }
    if !game.is_over() {
        return;
    }
    let mut totals = vec![0; cards.names().len()];
    for round in read_temp(store, &game.id, cards) {
        totals.iter_mut().zip(round).for_each(|(total, score)| *total += u32::from(score));
    }
    if !cards.prizes().is_empty() {
        totals = cards.points().into_iter().map(|coins| coins.max(0) as u32).collect();
    }
    let (winners, board) = (declare_winner(&totals), cards.settings().into());
    for (owner, seat) in game.owners.iter().zip(cards.humans()) {
        if game.counts && !cards.hinted() && winners.contains(seat) && !owner.is_empty() {
            write_score(
                store,
                &game.id,
                owner,
                Win { date: game.played, score: totals[*seat], board },
            );
        }
    }
}
