//! What each game tells records, storage and links about itself. See `docs/formats.md`.

use super::person::Name;
use super::{Field, Game, RecordError, entry};

/// A move as a record writes it: an optional number, then one character.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Symbol(pub Option<u32>, pub char);

impl Symbol {
    pub(super) const HINT: Self = Self(None, '_');
    /// A move with no choice in it. A record puts the number of them in a row before this.
    pub(super) const COUNTED: Self = Self(None, '-');
}

/// Where a game stands, for lists that replay nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standing {
    /// The rounds or games finished.
    pub progress: u64,
    /// Your letters, dollars or hands.
    pub score: u64,
    pub hinted: bool,
}

/// A game's notation, summary and reseeding.
pub(super) trait Notation: Game {
    /// The names in keys and routes of its tables, each of which has one game in progress.
    const SLOTS: &[&str];
    /// The move that involves no decision, so that a record only counts it.
    const COUNTED: Self::Move;

    /// The table at which a game with these settings is played.
    fn slot(_: &Self::Settings) -> &'static str {
        Self::SLOTS[0]
    }

    /// The game's letter and its `settings`, parted by dots.
    fn write_settings(settings: &Self::Settings) -> String;

    /// The player's name, which ends a record.
    fn name(_: &Self::Settings) -> &str {
        ""
    }

    /// The names of the friends who play, in order.
    fn friend_names(_: &Self::Settings) -> Vec<&str> {
        Vec::new()
    }

    /// The same game with the names at a friends' table cut to their first words, if they can have more.
    fn with_first_names(_: &Self::Settings) -> Option<Self::Settings> {
        None
    }

    /// The same game with each of the `names` that is given on its seat: the host's, then the
    /// friends'. `None` if the game does not seat people under their registered names.
    fn with_names(_: &Self::Settings, _names: &[Option<Name>]) -> Option<Self::Settings> {
        None
    }

    /// Text that is equal for two games if they have the same dice or cards, seats and opponents.
    fn deal(settings: &Self::Settings) -> String {
        Self::write_settings(settings)
    }

    /// The settings in the `fields` after `letter`, or `None` if that is another game's.
    fn read_settings(
        letter: &str,
        fields: &mut Fields,
    ) -> Result<Option<Self::Settings>, RecordError>;

    fn write_move(step: Self::Move) -> Symbol;

    /// The move that `symbol` stands for, other than the counted one.
    fn read_move(symbol: Symbol) -> Option<Self::Move>;

    /// The same kind of game, on the seed that any `random` number picks.
    fn reseeded(settings: &Self::Settings, random: u32) -> Self::Settings;

    fn standing(&self) -> Standing;
}

/// The fields of a record, read from the front.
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
        entry::whole(self.next()?, Field::Seed, 0, u32::MAX).or(Err(RecordError::NotARecord))
    }

    /// Passes over the moves and gives the name. It comes last, so it may have dots of its own.
    pub(super) fn name(&mut self) -> Result<&'a str, RecordError> {
        self.moves = Some(self.next()?);
        Ok(self.rest)
    }

    /// The moves that [`name`](Self::name) passed over. Every game has to call that, named or not.
    pub(super) fn moves(&self) -> Result<&'a str, RecordError> {
        self.moves.ok_or(RecordError::NotARecord)
    }
}
