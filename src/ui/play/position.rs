use crate::engine::{AnyGame, Playback, Record};
use std::rc::Rc;

/// A record, and how many of its moves are on screen (the "cursor"). It is cheap to clone and to
/// compare.
#[derive(Clone)]
pub struct Position {
    /// The whole game so far.
    pub record: Rc<Record>,
    /// The game as the table shows it.
    pub shown: Rc<Playback>,
}

impl Position {
    /// `record` after `cursor` moves, or at its end.
    pub fn at(record: Rc<Record>, cursor: usize) -> Self {
        let shown = Rc::new(Playback::new(&record));
        let mut position = Self { record, shown };
        position.seek(cursor);
        position
    }

    /// `record` with all of its moves shown.
    pub fn at_end(record: Rc<Record>) -> Self {
        Self::at(record, usize::MAX)
    }

    /// The state on screen.
    pub fn game(&self) -> &AnyGame {
        self.shown.game()
    }

    /// How many moves have been shown.
    pub fn cursor(&self) -> usize {
        self.shown.cursor()
    }

    /// Shows the game after `cursor` moves, or at its end.
    pub fn seek(&mut self, cursor: usize) {
        if cursor.min(self.record.steps()) != self.cursor() {
            Rc::make_mut(&mut self.shown).seek(&self.record, cursor);
        }
    }

    /// Shows this many more `moves`.
    pub fn advance(&mut self, moves: usize) {
        self.seek(self.cursor() + moves);
    }

    /// Shows every move that has been made.
    pub fn seek_end(&mut self) {
        self.seek(usize::MAX);
    }

    /// Whether the record has moves that are not yet shown.
    pub fn is_behind(&self) -> bool {
        self.cursor() < self.record.steps()
    }
}

impl PartialEq for Position {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.shown, &other.shown) && Rc::ptr_eq(&self.record, &other.record)
    }
}
