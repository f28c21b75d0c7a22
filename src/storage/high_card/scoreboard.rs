use crate::engine::high_card::{Level, Mode, Players, Rounds, Settings};
use crate::storage::branches::trunk;
use crate::storage::kind::Kind;
use crate::storage::owned::Owned;
use crate::storage::seal::{Unreadable, fields};
use crate::storage::{Store, released};

pub(in crate::storage) static SCOREBOARD: Kind = Kind {
    upgrades: &[released::upgrade_row],
    check: |body| ScoreRow::decode("", body).map(drop),
    noun: "scoreboard row",
    ..Kind::plain("parlour.scoreboard.")
};

pub(in crate::storage) static OWNED_ROWS: Owned =
    Owned::plain(&SCOREBOARD, |_, body| Some(ScoreRow::decode("", body).ok()?.owner));

/// The games whose scores can be compared.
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
    /// A number that tells boards apart, and orders them by company, players, rounds and mode.
    pub fn rank(self) -> u32 {
        let mode = self.mode.level().map_or(0, |level| level as usize + 1);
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

/// A registered player's win.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ScoreRow {
    /// The id of its game and, for a friend's row, a dot and the friend's number.
    pub id: String,
    /// When the game ended, in milliseconds since 1970.
    pub date: u64,
    /// An id of the winner.
    pub owner: String,
    /// First name, last name and country: as they are now, or else as they were then.
    pub details: [String; 3],
    /// The hands won.
    pub score: u32,
    /// The kind of game.
    pub board: Board,
}

impl ScoreRow {
    /// Whether it was earned in the game with this `id`.
    pub fn is_of(&self, id: &str) -> bool {
        self.id.split('.').next() == Some(trunk(id))
    }

    fn decode(id: &str, body: &str) -> Result<Self, Unreadable> {
        let [date, first, last, country, score, players, rounds, level, owner, company] =
            fields(body)?;
        let board = Board {
            players: players.parse()?,
            rounds: rounds.parse()?,
            mode: match level {
                "" => Mode::Classic,
                _ => Mode::Tactics(level.parse()?),
            },
            with_friends: company == "f",
        };
        let score = score.parse()?;
        if score as usize > board.players.hands() * board.rounds.get() {
            return Err(Unreadable::Damaged);
        }
        Ok(Self {
            id: id.to_owned(),
            date: date.parse()?,
            owner: owner.to_owned(),
            details: [first, last, country].map(str::to_owned),
            score,
            board,
        })
    }
}

fn read_row(store: &Store, id: &str) -> Option<ScoreRow> {
    store.read(&SCOREBOARD, id, |body| ScoreRow::decode(id, body))
}

/// Adds `row` to the scoreboard in `store`, unless its game already has one.
pub fn write_score(store: &Store, row: &ScoreRow) {
    if read_row(store, &row.id).is_none() {
        let (date, score, board) = (row.date, row.score, row.board);
        let (details, players, rounds) = (row.details.join("\t"), board.players, board.rounds);
        let level = board.mode.level().map_or("", Level::word);
        let (owner, company) = (&row.owner, if board.with_friends { "f" } else { "" });
        let body =
            format!("{date}\t{details}\t{score}\t{players}\t{rounds}\t{level}\t{owner}\t{company}");
        store.write(&SCOREBOARD, &row.id, &body);
    }
}

/// Every row in `store`: board by board, higher score first, the earlier first among equals.
pub fn read_scoreboard(store: &Store) -> Vec<ScoreRow> {
    let (ids, people) = (store.names(&SCOREBOARD), store.people());
    let rows = ids.iter().filter_map(|id| {
        let mut row = read_row(store, id)?;
        let winner = people.iter().find(|player| player.is(&row.owner));
        if let Some(person) = winner.and_then(|winner| winner.person.as_ref()) {
            row.details = person.details().map(str::to_owned);
        }
        Some(row)
    });
    crate::order::sorted(rows.collect(), |row| {
        let standing = u64::from(row.board.rank()) << 32 | u64::from(!row.score);
        (standing, row.date)
    })
}
