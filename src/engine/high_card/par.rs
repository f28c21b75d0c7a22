use super::{Daily, HighCard, Level, Move, Settings, Thinker};
use crate::engine::{Date, Game};

/// Finds a date's par by playing its deal with sharp in every seat, a slice at a time.
#[derive(Debug)]
pub struct Par {
    date: Date,
    game: HighCard,
    thinker: Option<Thinker>,
}

impl Par {
    /// Starts on the deal of `date`.
    pub fn new(date: Date) -> Self {
        let game = HighCard::start(Settings::daily(Daily::unplayed(date)));
        Self { date, game, thinker: None }
    }

    /// Does one slice of work, and returns the deal with its par once that is known.
    pub fn work(&mut self) -> Option<Daily> {
        if self.game.outcome().is_some() {
            return Daily::new(self.date, self.game.totals()[self.game.your_seat()]);
        }
        let next = match &mut self.thinker {
            Some(thinker) => Move::Play(thinker.think()?),
            None => Move::Next,
        };
        self.game.apply(next).ok()?;
        self.thinker = self.game.thinker(Level::Sharp);
        None
    }
}
