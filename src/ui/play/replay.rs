use super::announcer::Announcer;
use super::{GameUi, Position, TableLayout, TableParts, TableProps, pacing::Pacing};
use crate::engine::Record;
use crate::ui::components::Button;
use crate::ui::context::use_app;
use crate::ui::hooks::use_timer;
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReplayProps {
    pub game_ui: &'static dyn GameUi,
    pub record: Rc<Record>,
    /// Who played.
    pub name: AttrValue,
    /// The cursor that it opens at.
    pub start: usize,
    /// Extra panels to show beside the board.
    pub children: Html,
}

/// A game being watched.
#[derive(Clone)]
struct ReplayState {
    game_ui: &'static dyn GameUi,
    position: Position,
    playing: bool,
}

enum ReplayAction {
    /// Go to a cursor.
    Seek(usize),
    /// Go this many moves on, or back.
    Step(isize),
    PlayOrPause,
    Tick,
}

impl Reducible for ReplayState {
    type Action = ReplayAction;

    fn reduce(self: Rc<Self>, action: ReplayAction) -> Rc<Self> {
        let mut next = Self { playing: false, ..(*self).clone() };
        match action {
            ReplayAction::Seek(cursor) => next.position.seek(cursor),
            ReplayAction::Step(moves) => {
                next.position.seek(self.position.cursor().saturating_add_signed(moves));
            }
            ReplayAction::PlayOrPause => {
                next.playing = !self.playing;
                if !self.position.is_behind() {
                    next.position.seek(0);
                }
            }
            // The timer only stops at the next render, so a tick can still come after Pause.
            ReplayAction::Tick if !self.playing => return self,
            ReplayAction::Tick => {
                next.position.advance(self.game_ui.step(&self.position.shown).next_moves);
                next.playing = next.position.is_behind();
            }
        }
        next.into()
    }
}

/// A replay of a game on its usual table, with controls to step, seek and auto-play.
#[component]
pub fn Replay(props: &ReplayProps) -> Html {
    let (game_ui, preferences) = (props.game_ui, use_app().preferences);
    let state = use_reducer(|| ReplayState {
        game_ui,
        position: Position::at(props.record.clone(), props.start),
        playing: false,
    });
    let send = use_callback(state.dispatcher(), |action, state| state.dispatch(action));
    let position = &state.position;
    let delay = || {
        Pacing::new(preferences.pace)
            .delay_ms(position.cursor(), game_ui.step(&position.shown).pause_ms)
    };
    use_timer(state.playing.then(delay), position.cursor(), send.reform(|()| ReplayAction::Tick));

    let (cursor, steps) = (position.cursor(), props.record.steps());
    let scrub = send.reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        ReplayAction::Seek(slider.value_as_number() as usize)
    });
    let actions = html! {
        <>
            <div class="scrubber">
                <p class="note">
                    { format!("Move {cursor} of {steps}") }
                </p>
                <input
                    type="range"
                    aria-label="Move"
                    min="0"
                    max={steps.to_string()}
                    value={cursor.to_string()}
                    oninput={scrub}
                />
            </div>
            <div class="secondary">
                <Button label="Back" onclick={send.reform(|()| ReplayAction::Step(-1))} />
                <Button
                    label={if state.playing { "Pause" } else { "Auto-play" }}
                    primary=true
                    onclick={send.reform(|()| ReplayAction::PlayOrPause)}
                />
                <Button label="Forward" onclick={send.reform(|()| ReplayAction::Step(1))} />
            </div>
        </>
    };
    let table_props =
        TableProps { position, controls: None, name: &props.name, show_odds: preferences.odds };
    let parts = TableParts { actions, needs_pause: false, ..game_ui.table(&table_props) };
    html! {
        <>
            <TableLayout position={position.clone()} {parts}>{ props.children.clone() }</TableLayout>
            <Announcer {game_ui} position={position.clone()} />
        </>
    }
}
