//! A game being played. Every move is applied, then saved, and only then shown.

use super::{Action, Confirmation, GameUi, Hint, Idea, Position, Thought};
use crate::engine::{AnyMove, Game, Record, Turn};
use crate::storage::results::{self, temp::remove_stray_temp};
use crate::storage::{Pace, Saved, SavedGame};
use crate::ui::Services;
use crate::ui::hooks::Guard;
use std::rc::Rc;

const FIRST_HINT: Confirmation = Confirmation {
    question: "Take a hint?",
    detail: "A game with hints is marked so in your history, and stays off any scoreboard.",
    yes: "Show the hint",
};

/// How long a result that was hurried onto the table is seen before the move that hurried it.
const GLIMPSE_MS: u32 = 350;

/// The state of a live table. It needs no browser: the table calls it at each press and timer.
pub struct Session {
    services: Services,
    game_ui: &'static dyn GameUi,
    saved: SavedGame,
    position: Position,
    /// A move that waits for the player's yes.
    pending: Option<(Confirmation, AnyMove)>,
    thought: Option<Thought>,
    hint: Option<Hint>,
    pace: Pace,
    auto_play: bool,
    /// Whether the computers' moves are shown as they come, until it is the player's turn again.
    hurried: bool,
    /// The cursor at which the player's own move waits to be shown.
    glimpse: Option<usize>,
    /// Whether the last action was one that players repeat without looking.
    pressing: bool,
    /// The cursor at which the guard was last lifted.
    unguarded: Option<usize>,
    teaching: bool,
    /// The store's revision when `saved` was last compared with it.
    store_revision: usize,
    deleted: bool,
}

impl Session {
    /// Sits down at `saved`, with all of it shown. It writes nothing.
    pub fn new(services: Services, game_ui: &'static dyn GameUi, saved: SavedGame) -> Self {
        Self {
            pace: services.store.preferences().pace,
            position: Position::at(saved.record.clone(), usize::MAX),
            thought: game_ui.thought(saved.record.game()),
            teaching: !services.store.has_seen(&taught_key(game_ui, &saved)),
            store_revision: services.store.revision(),
            deleted: false,
            services,
            game_ui,
            saved,
            pending: None,
            hint: None,
            auto_play: false,
            hurried: false,
            glimpse: None,
            pressing: false,
            unguarded: None,
        }
    }

    /// The game as it is stored, which may be ahead of what is shown.
    pub fn saved(&self) -> &SavedGame {
        &self.saved
    }

    /// What the table shows.
    pub fn position(&self) -> &Position {
        &self.position
    }

    /// The question that waits for an [`answer`](Self::answer).
    pub fn confirmation(&self) -> Option<Confirmation> {
        self.pending.map(|(confirmation, _)| confirmation)
    }

    /// The coach's advice for the move to be made, once it has been asked for and found.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// Whether it makes the moves that have no choice in them by itself.
    pub fn auto_play(&self) -> bool {
        self.auto_play
    }

    /// Whether the table shows the end of the game.
    pub fn is_over(&self) -> bool {
        self.position.game().outcome().is_some()
    }

    /// Whether no game of this kind had been finished on this device when it began.
    pub fn is_teaching(&self) -> bool {
        self.teaching
    }

    /// What keeps a run of presses from going through the result on show.
    pub fn guard(&self) -> Option<Guard> {
        let is_lifted = self.unguarded == Some(self.position.cursor());
        match self.pressing && !is_lifted && self.pace != Pace::Instant {
            true if self.is_over() => Some(Guard::UntilQuiet),
            true if self.game_ui.is_pause(&self.position.shown) => Some(Guard::Brief),
            _ => None,
        }
    }

    /// Lets presses through again, until the next result.
    pub fn lift_guard(&mut self) {
        self.unguarded = Some(self.position.cursor());
    }

    /// Whether [`think`](Self::think) has work to do.
    pub fn is_thinking(&self) -> bool {
        self.thought.is_some()
    }

    /// The milliseconds until the next [`tick`](Self::tick), if one is due.
    pub fn next_tick_ms(&self) -> Option<u32> {
        if self.position.is_behind() && self.glimpse == Some(self.position.cursor()) {
            return Some(GLIMPSE_MS);
        }
        let is_due = self.position.is_behind() || self.auto_play;
        is_due.then(|| self.game_ui.paced_dwell_ms(&self.position.shown, self.pace))
    }

    /// Goes on at this `pace`.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
    }

    /// Does what the player asks, if the rules allow it.
    pub fn act(&mut self, action: Action) {
        let progress_shown = self.position.game().standing().progress;
        self.pressing = matches!(action, Action::Play(_) | Action::Hurry);
        match action {
            _ if self.pending.is_some() => {}
            Action::AutoPlay(on) => self.auto_play = on,
            Action::Hurry => self.hurry(),
            Action::Play(next) => {
                self.glimpse = self.position.is_behind().then(|| self.saved.record.steps());
                self.hurry();
                self.play_or_ask(next);
            }
            Action::FinishRound => self.skip(&|it| it.game().standing().progress > progress_shown),
            Action::SkipToEnd => self.skip(&|_| false),
        }
    }

    /// Makes the move that was held back if `yes`, and otherwise forgets it.
    pub fn answer(&mut self, yes: bool) {
        if let Some((_, next)) = self.pending.take().filter(|_| yes) {
            self.play(next);
        }
    }

    /// Shows the next move or, when all is shown, has a game that plays itself go on.
    pub fn tick(&mut self) {
        if self.position.is_behind() {
            self.game_ui.tick(&mut self.position);
        } else if self.auto_play {
            self.play(self.position.game().setup().counted_move());
        }
    }

    /// Does a slice of a computer's or the coach's thinking, and returns whether there is news.
    pub fn think(&mut self) -> bool {
        let (cursor, was_behind) = (self.position.cursor(), self.position.is_behind());
        match self.thought.as_mut().and_then(|thought| thought()) {
            None => return false,
            Some(Idea::Hint(hint)) => (self.hint, self.thought) = (Some(hint), None),
            Some(Idea::Move(next)) => self.commit(&|record| drop(record.play(next))),
        }
        // A move that only joins those waiting to be shown is none.
        !was_behind || !self.is_thinking() || self.position.cursor() != cursor
    }

    /// Follows whatever has happened to the game in the store, keeping any moves of this tab's own.
    /// Returns whether anything had.
    pub fn catch_up(&mut self) -> bool {
        if self.store_revision == self.services.store.revision() {
            return false;
        }
        let before = self.saved.clone();
        self.save(before.clone());
        self.deleted || self.saved != before
    }

    /// Whether the game has been deleted meanwhile, so that it can't be played on.
    pub fn is_deleted(&self) -> bool {
        self.deleted
    }

    /// Leaves the table. A result that has been seen is put away.
    pub fn leave(&self) {
        if self.is_over() {
            self.services.store.put_away(&self.saved.listing());
        }
        remove_stray_temp(&self.services.store);
    }

    /// Input never waits for the pacing: the table jumps to where the game really is.
    fn hurry(&mut self) {
        self.position.seek_end();
        self.hurried = self.saved.record.game().turn() == Turn::Computer;
    }

    fn play_or_ask(&mut self, next: AnyMove) {
        let game = self.saved.record.game();
        if !matches!(game.turn(), Turn::Yours | Turn::Friend) {
            return;
        }
        let confirmation = match next.is_hint() && !game.hinted() {
            true => Some(FIRST_HINT),
            false => self.game_ui.confirmation(game, next),
        };
        match confirmation {
            None => self.play(next),
            Some(asked) if game.clone().apply(next).is_ok() => self.pending = Some((asked, next)),
            Some(_) => {}
        }
    }

    /// Makes the move `next`, and shows it unless that would hide a result that has only just come.
    /// What follows from it waits for the ticks.
    fn play(&mut self, next: AnyMove) {
        let cursor = self.saved.record.steps();
        self.commit(&|record| drop(record.play(next)));
        if self.glimpse != Some(cursor) {
            self.position.seek(self.position.cursor().max(cursor + 1));
        }
    }

    /// Makes the moves that have no choice in them until the record is `done`, and shows them all.
    fn skip(&mut self, done: &dyn Fn(&Record) -> bool) {
        let step = self.position.game().setup().counted_move();
        self.commit(&|record| while !done(record) && record.play(step).is_ok() {});
        self.position.seek_end();
    }

    /// Applies `play` and whatever it forces, and saves the result.
    fn commit(&mut self, play: &dyn Fn(&mut Record)) {
        let mut game = self.saved.clone();
        let record = Rc::make_mut(&mut game.record);
        play(record);
        record.play_forced();
        if record.steps() > self.saved.record.steps() {
            game.played = (self.services.now)();
            self.save(game);
        }
    }

    fn save(&mut self, game: SavedGame) {
        let (store, before) = (self.services.store.clone(), self.saved.clone());
        match store.save(&before.record, game) {
            Saved::Done(game) => {
                if game.record.steps() != before.record.steps() || game.id != before.id {
                    results::record(
                        &store,
                        &game,
                        before.record.game().standing().progress as usize,
                    );
                }
                if self.teaching && game.is_over() && !before.is_over() {
                    store.mark_seen(&taught_key(self.game_ui, &game));
                }
                self.saved = game;
            }
            Saved::Superseded(game) => {
                self.position = Position::at(game.record.clone(), usize::MAX);
                self.saved = game;
            }
            Saved::Deleted => self.deleted = true,
        }
        self.store_revision = store.revision();
        if self.saved.record.steps() != before.record.steps() {
            self.follow_record();
        }
    }

    /// Starts afresh on whatever depends on the latest move.
    fn follow_record(&mut self) {
        let game = self.saved.record.game();
        (self.thought, self.hint, self.pending) = (self.game_ui.thought(game), None, None);
        self.auto_play &= game.outcome().is_none();
        self.position.record = self.saved.record.clone();
        if self.hurried || self.pace == Pace::Instant {
            self.position.seek_end();
        }
        self.hurried &= game.turn() == Turn::Computer;
    }
}

/// The name under which a device notes that it has been taught games of this kind.
fn taught_key(game_ui: &dyn GameUi, game: &SavedGame) -> String {
    let deal = game_ui.deal(&game.record.game().setup());
    format!("lesson-{}-{}", game_ui.slot().0, deal.value("mode"))
}
