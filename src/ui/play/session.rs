//! A game being played. Every move is applied, then saved, and only then shown.

use super::pacing::Pacing;
use super::{Action, Confirmation, GameUi, Hint, Position, Search, SearchResult, ShownCards};
use crate::engine::{AnyMove, Game, Record, Turn};
use crate::storage::{Pace, SavedGame, results, tidy};
use crate::ui::Services;
use std::rc::Rc;

const FIRST_HINT: Confirmation = Confirmation {
    question: "Take a hint?",
    detail: "Your history will say that you used hints.",
    yes: "Show the hint",
};

/// The state of a live table. It needs no browser: `LiveTable` calls it at each press and timer.
pub struct Session {
    services: Services,
    game_ui: &'static dyn GameUi,
    saved: SavedGame,
    /// The store's revision when `saved` was last compared with it.
    store_revision: usize,
    is_deleted: bool,
    position: Position,
    pacing: Pacing,
    auto_play: bool,
    /// A move that waits for the player to confirm it.
    pending: Option<(Confirmation, AnyMove)>,
    /// A hint that was asked for while the computers were playing.
    wanted_hint: Option<(AnyMove, Option<Confirmation>)>,
    search: Option<Search>,
    hint: Option<Hint>,
    shown_cards: Option<ShownCards>,
    is_teaching: bool,
}

impl Session {
    /// Opens the game `saved` with all of its moves shown. It writes nothing.
    pub fn new(services: Services, game_ui: &'static dyn GameUi, saved: SavedGame) -> Self {
        Self {
            store_revision: services.store.revision(),
            is_deleted: false,
            position: Position::at_end(saved.record.clone()),
            pacing: Pacing::new(services.store.preferences().pace),
            auto_play: false,
            pending: None,
            wanted_hint: None,
            search: game_ui.search(saved.record.game()),
            hint: None,
            shown_cards: None,
            is_teaching: !services.store.has_seen(&lesson_name(game_ui, &saved)),
            services,
            game_ui,
            saved,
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

    /// The coach's advice for the next move, once it has been asked for and found.
    pub fn hint(&self) -> Option<&Hint> {
        self.hint.as_ref()
    }

    /// At a table of friends, who last asked to see their cards.
    pub fn shown_cards(&self) -> Option<ShownCards> {
        self.shown_cards
    }

    /// Whether moves that involve no choice are made automatically.
    pub fn auto_play(&self) -> bool {
        self.auto_play
    }

    /// Whether the table shows the end of the game.
    pub fn is_over(&self) -> bool {
        self.position.game().outcome().is_some()
    }

    /// Whether the game has been deleted meanwhile, so that it can't be played on.
    pub fn is_deleted(&self) -> bool {
        self.is_deleted
    }

    /// Whether this is the first game of its kind on this device, so that the table explains the rules.
    pub fn is_teaching(&self) -> bool {
        self.is_teaching
    }

    /// Whether [`search_slice`](Self::search_slice) has work to do.
    pub fn is_searching(&self) -> bool {
        self.search.is_some()
    }

    /// The milliseconds until [`tick`](Self::tick) should be called, if it should be.
    pub fn next_tick_ms(&self) -> Option<u32> {
        (self.position.is_behind() || self.auto_play).then(|| {
            let pause_ms = self.game_ui.step(&self.position.shown).pause_ms;
            self.pacing.delay_ms(self.position.cursor(), pause_ms)
        })
    }

    /// Changes the `pace` at which moves are shown.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pacing.pace = pace;
    }

    /// Does what the player asks, if the rules allow it.
    pub fn act(&mut self, action: Action) {
        let rounds_shown = self.position.game().standing().progress;
        match action {
            Action::HideCards => self.shown_cards = None,
            _ if self.pending.is_some() => {}
            Action::Play(next) => self.request_move(next, None),
            Action::PlayIfConfirmed(next, confirmation) => {
                self.request_move(next, Some(confirmation))
            }
            Action::SkipAhead => self.skip_ahead(),
            Action::AutoPlay(on) => self.auto_play = on,
            Action::FinishRound => {
                self.play_until(&|it| it.game().standing().progress > rounds_shown)
            }
            Action::SkipToEnd => self.play_until(&|_| false),
            Action::ShowCards(seat) => {
                self.shown_cards = Some(ShownCards { seat, cursor: self.position.cursor() });
            }
        }
    }

    /// Makes the pending move if the answer is `yes`, and otherwise forgets it.
    pub fn answer(&mut self, yes: bool) {
        if let Some((_, next)) = self.pending.take().filter(|_| yes) {
            self.play_and_show(next);
        }
    }

    /// Shows the next move. If all are shown and auto-play is on, makes another.
    pub fn tick(&mut self) {
        if self.position.is_behind() {
            self.position.advance(self.game_ui.step(&self.position.shown).next_moves);
        } else if self.auto_play {
            self.play_and_show(self.position.game().setup().no_choice_move());
        }
    }

    /// Does a small part of the search for a computer's move or a hint. Returns whether the table
    /// needs to render again.
    pub fn search_slice(&mut self) -> bool {
        let (cursor, was_behind) = (self.position.cursor(), self.position.is_behind());
        match self.search.as_mut().and_then(|search| search()) {
            None => return false,
            Some(SearchResult::Hint(hint)) => (self.hint, self.search) = (Some(hint), None),
            Some(SearchResult::Move(next)) => {
                self.apply_and_save(&|record| drop(record.play(next)));
                if let Some((hint, confirmation)) = self.wanted_hint.take() {
                    self.request_move(hint, confirmation);
                }
            }
        }
        // No render is needed if the move is only queued behind others, and another search follows.
        let is_only_queued = was_behind && self.position.cursor() == cursor;
        !(is_only_queued && self.is_searching())
    }

    /// Picks up whatever has happened to the game in the store, such as another tab's moves. Returns
    /// whether anything had. It writes nothing.
    pub fn catch_up(&mut self) -> bool {
        if self.store_revision == self.services.store.revision() {
            return false;
        }
        let before = self.saved.clone();
        self.take_stored(self.services.store.reload(&before), &before.record);
        self.is_deleted || self.saved != before
    }

    /// Leaves the table. If the result has been seen, this is no longer the player's current game.
    pub fn leave(&self) {
        if self.is_over() {
            self.services.store.clear_current_game(&self.saved.listing());
        }
        tidy(&self.services.store);
    }

    /// Shows every move made so far, and the computers' coming moves as soon as they are made.
    fn skip_ahead(&mut self) {
        self.position.seek_end();
        self.pacing.is_skipping = self.saved.record.game().turn() == Turn::Computer;
    }

    /// Makes the move `next` if it is a person's turn. With a `confirmation`, it asks the player
    /// first.
    fn request_move(&mut self, next: AnyMove, confirmation: Option<Confirmation>) {
        // If earlier moves are still waiting to be shown, skip them rather than delay or drop the
        // press.
        self.pacing.skipped_to = self.position.is_behind().then(|| self.saved.record.steps());
        self.skip_ahead();
        let game = self.saved.record.game();
        if !matches!(game.turn(), Turn::Yours | Turn::Friend) {
            self.wanted_hint = next.is_hint().then_some((next, confirmation));
            return;
        }
        match confirmation.or((next.is_hint() && !game.hinted()).then_some(FIRST_HINT)) {
            None => self.play_and_show(next),
            Some(asked) if game.clone().apply(next).is_ok() => self.pending = Some((asked, next)),
            Some(_) => {}
        }
    }

    /// Makes the move `next` and shows it, unless that would hide a result that has only just
    /// appeared. The moves that follow from it are shown by later ticks.
    fn play_and_show(&mut self, next: AnyMove) {
        let cursor = self.saved.record.steps();
        self.apply_and_save(&|record| drop(record.play(next)));
        if self.pacing.skipped_to != Some(cursor) {
            self.position.seek(self.position.cursor().max(cursor + 1));
        }
    }

    /// Makes moves that involve no choice until the record is `done`, and shows them all.
    fn play_until(&mut self, done: &dyn Fn(&Record) -> bool) {
        let step = self.position.game().setup().no_choice_move();
        self.apply_and_save(&|record| while !done(record) && record.play(step).is_ok() {});
        self.position.seek_end();
    }

    /// Applies `play` and whatever moves it forces, and saves the result.
    fn apply_and_save(&mut self, play: &dyn Fn(&mut Record)) {
        let mut game = self.saved.clone();
        let record = Rc::make_mut(&mut game.record);
        play(record);
        record.play_forced();
        if record.steps() > self.saved.record.steps() {
            game.played = (self.services.now)();
            self.save(game);
        }
    }

    /// Saves `game`, and the scores and results that its new moves have earned.
    fn save(&mut self, game: SavedGame) {
        let (store, before, made) = (&self.services.store, &self.saved.record, game.record.clone());
        let stored = store.save(before, game);
        if let Some(game) = stored.as_ref().filter(|it| Rc::ptr_eq(&it.record, &made)) {
            results::days::note_if_late(store, game, self.services.time());
            results::record(store, game, before.game().standing().progress as usize);
            if self.is_teaching && game.is_over() {
                store.mark_seen(&lesson_name(self.game_ui, game));
            }
        }
        self.take_stored(stored, &made);
    }

    /// Goes on with the game as it is `stored`. If its record is not the `expected` one, it has
    /// another tab's moves or a corrected name, and is shown at its end.
    fn take_stored(&mut self, stored: Option<SavedGame>, expected: &Rc<Record>) {
        self.store_revision = self.services.store.revision();
        let Some(game) = stored else {
            self.is_deleted = true;
            return;
        };
        if !Rc::ptr_eq(&game.record, expected) {
            self.position = Position::at_end(game.record.clone());
        }
        let before = std::mem::replace(&mut self.saved, game);
        if self.saved.record.steps() != before.record.steps() {
            self.after_new_moves();
        }
    }

    /// Resets whatever depended on the previous move.
    fn after_new_moves(&mut self) {
        let game = self.saved.record.game();
        (self.search, self.hint, self.pending) = (self.game_ui.search(game), None, None);
        self.auto_play &= game.outcome().is_none();
        self.position.record = self.saved.record.clone();
        if self.pacing.shows_at_once() {
            self.position.seek_end();
        }
        self.pacing.is_skipping &= game.turn() == Turn::Computer;
    }
}

/// The name under which the store notes that a game of this kind has been finished.
fn lesson_name(game_ui: &dyn GameUi, game: &SavedGame) -> String {
    let deal = game_ui.deal(&game.record.game().setup());
    format!("lesson-{}-{}", game.slot().name(), deal.value("mode"))
}
