use super::{EntryError, IllegalMove};
use std::fmt;

/// Why text could not be parsed as a [`Record`](super::Record).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RecordError {
    /// It is in a later format than this version knows.
    NewerVersion,
    /// It does not start as a record does.
    NotARecord,
    /// It ends before its last field.
    CutOff,
    /// One of its settings is not allowed.
    Setting(EntryError),
    /// The move with this number, counting from 1, is not a move of this game.
    UnknownMove(usize),
    /// The move with this number, counting from 1, breaks the rules.
    IllegalMove(usize, IllegalMove),
}

impl fmt::Display for RecordError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::NewerVersion => f.write_str("It was made by a newer version of Parlour."),
            Self::NotARecord => f.write_str("It is not the record of a game."),
            Self::CutOff => f.write_str("Its record is cut off."),
            Self::Setting(why) => write!(f, "One of its settings is not allowed. {why}"),
            Self::UnknownMove(step) => write!(f, "Move {step} can't be read."),
            Self::IllegalMove(step, why) => write!(f, "Move {step} breaks the rules: {why}."),
        }
    }
}

impl std::error::Error for RecordError {}

impl From<EntryError> for RecordError {
    fn from(why: EntryError) -> Self {
        Self::Setting(why)
    }
}
