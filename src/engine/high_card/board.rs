//! Which wins can be compared on the scoreboard.

use super::{Mode, Players, Rounds, Settings};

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
