use super::{Daily, HighCard, Level, Move, Settings, Thinker};
use crate::engine::{Date, Game};

/// Computes the par of a daily deal by playing it with [`Level::Sharp`] in every seat. It works in
/// short steps, so that the page stays responsive.
#[derive(Debug)]
pub struct Par {
    date: Date,
    game: HighCard,
    thinker: Option<Thinker>,
}

impl Par {
    /// Starts computing the par for `date`.
    pub fn new(date: Date) -> Self {
        let game = HighCard::start(Settings::daily(Daily::unplayed(date)));
        Self { date, game, thinker: None }
    }

    /// Does one step of the work. Returns the deal with its par when that is ready, and `None`
    /// until then.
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
