use super::Store;
use super::seal::fields;
use crate::engine::high_card::{Level, Mode, Players, Rounds, Settings};

pub(super) const SCOREBOARD: &str = "parlour.scoreboard.";

/// The games whose scores can be compared.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Board {
    /// How many played.
    pub players: Players,
    /// How many rounds.
    pub rounds: Rounds,
    /// The mode, with the opponents' level.
    pub mode: Mode,
}

impl Board {
    /// A number that tells boards apart, and orders them by players, rounds and mode.
    pub fn rank(self) -> u32 {
        let mode = self.mode.level().map_or(0, |level| level as usize + 1);
        (self.players.get() << 14 | self.rounds.get() << 4 | mode) as u32
    }
}

impl From<&Settings> for Board {
    fn from(settings: &Settings) -> Self {
        Self {
            players: settings.players(),
            rounds: settings.rounds(),
            mode: settings.mode(),
        }
    }
}

/// A registered player's win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    /// The id of its game.
    pub id: String,
    /// When the game ended, in milliseconds since 1970.
    pub date: u64,
    /// First name, last name and country.
    pub details: [String; 3],
    /// The hands won.
    pub score: u32,
    /// The kind of game.
    pub board: Board,
}

impl ScoreRow {
    pub(super) fn decode(id: &str, body: &str) -> Option<Self> {
        let [date, first, last, country, score, players, rounds, level] = fields(body)?;
        let board = Board {
            players: players.parse().ok()?,
            rounds: rounds.parse().ok()?,
            mode: match level {
                "" => Mode::Classic,
                _ => Mode::Tactics(level.parse().ok()?),
            },
        };
        let most = board.players.hands() * board.rounds.get();
        Some(Self {
            id: id.to_owned(),
            date: date.parse().ok()?,
            details: [first, last, country].map(str::to_owned),
            score: score.parse().ok().filter(|&score| score <= most as u32)?,
            board,
        })
    }
}

fn read_row(store: &Store, key: &str) -> Option<ScoreRow> {
    let id = key.strip_prefix(SCOREBOARD)?;
    store.read(key, |body| ScoreRow::decode(id, body))
}

/// Adds `row` to the scoreboard in `store`, unless its game already has one.
pub fn write_score(store: &Store, row: &ScoreRow) {
    let key = [SCOREBOARD, &row.id].concat();
    if read_row(store, &key).is_none() {
        let (date, score, board) = (row.date, row.score, row.board);
        let (details, players, rounds) = (row.details.join("\t"), board.players, board.rounds);
        let level = board.mode.level().map_or("", Level::word);
        let body = format!("{date}\t{details}\t{score}\t{players}\t{rounds}\t{level}");
        store.write(&key, &body);
    }
}

/// Every row in `store`: board by board, higher score first, the earlier first among equals.
pub fn read_scoreboard(store: &Store) -> Vec<ScoreRow> {
    let keys = store.keys(SCOREBOARD);
    let rows = keys.iter().filter_map(|key| read_row(store, key));
    crate::order::sorted(rows.collect(), |row| {
        let standing = u64::from(row.board.rank()) << 32 | u64::from(!row.score);
        (standing, row.date)
    })
}
