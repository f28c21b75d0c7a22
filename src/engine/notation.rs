//! The interface through which records, storage and links read and write a game. The text format is
//! described in `docs/formats.md`.

use super::person::Name;
use super::slot::Slot;
use super::{Field, Game, RecordError, entry};

/// The text form of a move: an optional number, then one character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Symbol(pub Option<u32>, pub char);

impl Symbol {
    pub(super) const HINT: Self = Self(None, '_');
    /// A move that involves no decision. A record writes a run of them as a count and this symbol.
    pub(super) const COUNTED: Self = Self(None, '-');
}

/// A summary of a game's progress. It is stored so that lists need not replay the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// The number of rounds, games or tries finished.
    pub progress: u64,
    /// Your score: letters held, dollars, hands won, coins, stars or a dungeon's `Score`.
    pub score: i64,
    pub hinted: bool,
}

/// How a game is written as text, summarised, and restarted with a new seed.
pub(super) trait Notation: Game {
    /// The move that involves no decision. A record stores only a count of these.
    const COUNTED: Self::Move;
    /// Whether the host's name is one of the settings that are typed for each game.
    const HAS_NICKNAME: bool = false;

    /// Returns the slot in which a game with these settings is played.
    fn slot(settings: &Self::Settings) -> Slot;

    /// Writes the letter that identifies the game, then its `settings`, separated by dots.
    fn write_settings(settings: &Self::Settings) -> String;

    /// Returns the player's name, which is the last field of a record.
    fn name(_: &Self::Settings) -> &str {
        ""
    }

    /// The names of the friends who play, in order.
    fn friend_names(_: &Self::Settings) -> Vec<&str> {
        Vec::new()
    }

    /// Returns the settings with first names only: the `known` ones, and otherwise the first word of
    /// each name in a game with friends. It is `None` if this game's names are always one word.
    fn with_first_names(_: &Self::Settings, _known: &[Option<Name>]) -> Option<Self::Settings> {
        None
    }

    /// Returns the settings with the players renamed. `names` lists the host and then the friends,
    /// and a `None` entry keeps the old name.
    ///
    /// Returns `None` if the game has no names.
    fn with_names(_: &Self::Settings, _names: &[Option<Name>]) -> Option<Self::Settings> {
        None
    }

    /// Returns a key that is equal for two games with the same dice or cards, seats and opponents.
    fn deal(settings: &Self::Settings) -> String {
        Self::write_settings(settings)
    }

    /// Parses the settings in the `fields` that follow `letter`. Returns `Ok(None)` if the letter
    /// belongs to another game, and an error if a field is missing or invalid.
    fn read_settings(
        letter: &str,
        fields: &mut Fields,
    ) -> Result<Option<Self::Settings>, RecordError>;

    /// Returns the symbol that a record writes for `step`.
    fn write_move(step: Self::Move) -> Symbol;

    /// Parses `symbol` as a move. It is not called for a valid run of [`COUNTED`](Self::COUNTED)
    /// moves.
    fn read_move(symbol: Symbol) -> Option<Self::Move>;

    /// Returns the same settings with a new seed derived from `random`, which can be any number.
    fn reseeded(settings: &Self::Settings, random: u32) -> Self::Settings;

    /// Summarises the game's progress and your score.
    fn standing(&self) -> Standing;
}

/// Reads the dot-separated fields of a record from left to right.
pub(super) struct Fields<'a> {
    rest: &'a str,
    moves: Option<&'a str>,
}

impl<'a> Fields<'a> {
    pub(super) fn new(text: &'a str) -> Self {
        Self { rest: text, moves: None }
    }

    pub(super) fn next(&mut self) -> Result<&'a str, RecordError> {
        let (field, rest) = self.rest.split_once('.').ok_or(RecordError::CutOff)?;
        self.rest = rest;
        Ok(field)
    }

    pub(super) fn number(&mut self) -> Result<u32, RecordError> {
        entry::whole_number(self.next()?, Field::Seed, 0, u32::MAX).or(Err(RecordError::NotARecord))
    }

    /// Skips the moves and returns the name. The name is the last field, so it may contain dots.
    pub(super) fn name(&mut self) -> Result<&'a str, RecordError> {
        self.moves = Some(self.next()?);
        Ok(self.rest)
    }

    /// Returns the moves that [`name`](Self::name) skipped. Every game must therefore call `name`,
    /// even if it has no player name.
    pub(super) fn moves(&self) -> Result<&'a str, RecordError> {
        self.moves.ok_or(RecordError::NotARecord)
    }
}
