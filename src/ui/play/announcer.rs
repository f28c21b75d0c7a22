use super::{GameUi, Position};
use crate::browser::sound;
use crate::engine::Playback;
use crate::ui::context::use_app;
use std::rc::Rc;
use yew::prelude::*;

/// After a jump of more moves than this, only the last is announced.
const MOST_MOVES_TOLD: usize = 60;
/// Old lines stay in the live region for a while, as a screen reader may not have read them yet.
const LINES_KEPT: usize = 6;

#[derive(Properties, PartialEq)]
pub struct AnnouncerProps {
    pub game_ui: &'static dyn GameUi,
    pub position: Position,
}

/// The announcements so far.
#[derive(Clone)]
struct Log {
    up_to: Rc<Playback>,
    /// The latest lines, each with its number.
    lines: Vec<(usize, String)>,
}

/// Announces each move once, as the table shows it: in words for screen readers, and as a sound.
#[component]
pub fn Announcer(props: &AnnouncerProps) -> Html {
    let (game_ui, audible) = (props.game_ui, use_app().preferences.sound);
    let log = use_state(|| Log { up_to: props.position.shown.clone(), lines: Vec::new() });
    let (told, position) = (log.clone(), props.position.clone());
    use_effect_with(position.cursor(), move |&cursor| {
        if cursor != told.up_to.cursor() {
            told.set((*told).clone().following(game_ui, &position));
            if let Some(sound) = audible.then(|| game_ui.step(&position.shown).sound).flatten() {
                sound::play(sound);
            }
        }
    });
    html! {
        <div class="visually-hidden" role="log" aria-live="polite">
            for (number, line) in &log.lines {
                <p key={*number}>{ line }</p>
            }
        </div>
    }
}

impl Log {
    /// This log with one more line, which announces the moves up to `position`.
    fn following(mut self, game_ui: &dyn GameUi, position: &Position) -> Self {
        let (from, to) = (self.up_to.cursor(), position.cursor());
        let mut sentences = Vec::new();
        if (from + 2..from + MOST_MOVES_TOLD).contains(&to) {
            let passed = Rc::make_mut(&mut self.up_to);
            while passed.cursor() + 1 < to && passed.step(&position.record).is_some() {
                sentences.extend(game_ui.step(passed).announcement);
            }
        }
        sentences.extend(game_ui.step(&position.shown).announcement);
        if !sentences.is_empty() {
            let number = self.lines.last().map_or(0, |line| line.0 + 1);
            self.lines.push((number, sentences.join(" ")));
            self.lines.retain(|line| line.0 + LINES_KEPT > number);
        }
        self.up_to = position.shown.clone();
        self
    }
}
