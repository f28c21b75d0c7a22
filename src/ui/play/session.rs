//! A game being played. Every move is applied, then saved, and only then shown.

use super::table::Frame;
use crate::engine::coach::{CardHint, Hinter};
use crate::engine::high_card::{self, Thinker};
use crate::engine::point_match::{self, Bet};
use crate::engine::{AnyEvent, AnyGame, AnyMove, Game, Record, Turn};
use crate::storage::{Saved, SavedGame};
use crate::ui::env::Services;
use std::rc::Rc;

/// What a player can ask of a table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Ask {
    Move(AnyMove),
    /// Show at once what is waiting to be shown.
    Hurry,
    PlayItself(bool),
    FinishRound,
    SkipToEnd,
}

/// A move that is held back until the player confirms it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Doubt {
    QuitWithStake,
    FirstHint,
    GiveUpChallenge,
}

pub struct Session {
    services: Services,
    pub saved: SavedGame,
    pub frame: Frame,
    pub doubt: Option<(Doubt, AnyMove)>,
    pub playing_itself: bool,
    pub hint: Option<CardHint>,
    pub totals: Option<Vec<u32>>,
    /// Whether moves are shown as they are made, for the pace or because the player is in a hurry.
    pub at_once: bool,
    hurried: bool,
    thinker: Option<Thinker>,
    hinter: Option<Hinter>,
}

impl Session {
    pub fn resume(services: Services, saved: SavedGame) -> Self {
        let mut session = Self {
            services,
            frame: Frame::at(saved.record.clone(), usize::MAX),
            saved: saved.clone(),
            doubt: None,
            playing_itself: false,
            hint: None,
            totals: None,
            at_once: false,
            hurried: false,
            thinker: None,
            hinter: None,
        };
        session.take_up(saved);
        session
    }

    pub fn ask(&mut self, ask: Ask) {
        if let Ask::PlayItself(on) = ask {
            self.playing_itself = on;
            return;
        }
        // Input never waits for the pacing: the table jumps to where the game really is.
        self.frame.seek(usize::MAX);
        let game = self.saved.record.game();
        self.hurried = game.turn() == Turn::Computer;
        match ask {
            Ask::Move(next) if game.turn() == Turn::Yours => match doubt(game, next) {
                Some(doubt) => self.doubt = Some((doubt, next)),
                None => self.make(next),
            },
            Ask::FinishRound => self.skip(Some(high_card::Event::RoundOver.into())),
            Ask::SkipToEnd => self.skip(None),
            _ => {}
        }
    }

    pub fn resolve_doubt(&mut self, go_ahead: bool) {
        if let Some((_, next)) = self.doubt.take().filter(|_| go_ahead) {
            self.make(next);
        }
    }

    fn skip(&mut self, until: Option<AnyEvent>) {
        self.commit(&|record| record.skip(until));
        self.frame.seek(usize::MAX);
    }

    fn make(&mut self, next: AnyMove) {
        let cursor = self.saved.record.steps();
        self.commit(&|record| drop(record.play(next)));
        self.frame.seek(self.frame.shown.cursor().max(cursor + 1));
    }

    /// Shows the next beat or, when all is shown, has a game that plays itself go on.
    pub fn beat(&mut self) {
        if self.frame.is_behind() {
            self.frame.beat();
        } else if self.playing_itself {
            self.make(high_card::Move::Next.into());
        }
    }

    pub fn is_thinking(&self) -> bool {
        self.thinker.is_some() || self.hinter.is_some()
    }

    /// Does a slice of a computer's or the coach's thinking, and returns whether there is news.
    pub fn think(&mut self) -> bool {
        if let Some(card) = self.thinker.as_mut().and_then(Thinker::think) {
            let (cursor, was_behind) = (self.frame.shown.cursor(), self.frame.is_behind());
            self.commit(&|record| drop(record.play(high_card::Move::Play(card))));
            // A card that only joins those waiting to be shown is none.
            return !was_behind || !self.is_thinking() || self.frame.shown.cursor() != cursor;
        }
        let hint = self.hinter.as_mut().and_then(Hinter::work);
        if hint.is_some() {
            (self.hint, self.hinter) = (hint, None);
        }
        hint.is_some()
    }

    /// Follows the game to wherever another tab has taken it.
    pub fn catch_up(&mut self) {
        let stored = self.services.store.game(&self.saved.id);
        if let Some(stored) = stored.filter(|it| !it.record.is_prefix_of(&self.saved.record)) {
            self.jump_to(stored);
        }
    }

    fn jump_to(&mut self, game: SavedGame) {
        self.frame = Frame::at(game.record.clone(), usize::MAX);
        self.take_up(game);
    }

    fn commit(&mut self, play: &dyn Fn(&mut Record)) {
        let mut game = self.saved.clone();
        let record = Rc::make_mut(&mut game.record);
        play(record);
        record.play_forced();
        if record.steps() == self.saved.record.steps() {
            return;
        }
        match self.services.store.save(&self.saved, &game) {
            Saved::Done => self.take_up(game),
            Saved::Overtaken(stored) => self.jump_to(*stored),
        }
    }

    fn take_up(&mut self, game: SavedGame) {
        (self.thinker, self.hinter, self.hint, self.doubt) = (None, None, None, None);
        let state = game.record.game();
        if let AnyGame::HighCard(cards) = state {
            if cards.hint_showing() {
                self.hinter = Hinter::new(cards);
            } else if cards.turn() == Turn::Computer {
                let level = cards.settings().mode().level();
                self.thinker = level.and_then(|level| cards.thinker(level));
            }
        }
        self.playing_itself &= state.outcome().is_none();
        self.totals = self.services.store.conclude(&game, (self.services.now)());
        self.frame.record = game.record.clone();
        if self.at_once || self.hurried {
            self.frame.seek(usize::MAX);
        }
        self.hurried &= state.turn() == Turn::Computer;
        self.saved = game;
    }

    /// Whether the table shows the end of the game.
    pub fn is_over(&self) -> bool {
        self.frame.shown.game().outcome().is_some()
    }
}

impl Drop for Session {
    /// A result that has been seen is now left behind.
    fn drop(&mut self) {
        let store = &self.services.store;
        if let Some(game) = store.listing(&self.saved.id).filter(|_| self.is_over()) {
            store.put_away(&game);
        }
    }
}

fn doubt(game: &AnyGame, next: AnyMove) -> Option<Doubt> {
    use point_match::Move::{Finish, Hint, Quit};
    match (game, next) {
        (AnyGame::PointMatch(sitting), AnyMove::PointMatch(next)) if !sitting.allows(next) => None,
        (AnyGame::PointMatch(sitting), AnyMove::PointMatch(Quit)) => {
            (sitting.bet() != Bet::NONE).then_some(Doubt::QuitWithStake)
        }
        (AnyGame::PointMatch(sitting), AnyMove::PointMatch(Finish)) => {
            let mode = sitting.settings().mode();
            (mode == point_match::Mode::Challenge).then_some(Doubt::GiveUpChallenge)
        }
        (_, AnyMove::PointMatch(Hint) | AnyMove::HighCard(high_card::Move::Hint)) => {
            (!game.hinted()).then_some(Doubt::FirstHint)
        }
        _ => None,
    }
}
