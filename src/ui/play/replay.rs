use super::announcer::Announcer;
use super::{GameUi, Position, TableProps};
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
    /// Panels.
    pub children: Html,
}

/// A game being watched.
#[derive(Clone)]
struct Viewing {
    game_ui: &'static dyn GameUi,
    position: Position,
    playing: bool,
}

enum Transport {
    /// Go to a cursor.
    Seek(usize),
    /// Go this many moves on, or back.
    Step(isize),
    PlayOrPause,
    Tick,
}

impl Reducible for Viewing {
    type Action = Transport;

    fn reduce(self: Rc<Self>, action: Transport) -> Rc<Self> {
        let mut next = Self { playing: false, ..(*self).clone() };
        match action {
            Transport::Seek(cursor) => next.position.seek(cursor),
            Transport::Step(moves) => {
                next.position.seek(self.position.cursor().saturating_add_signed(moves));
            }
            Transport::PlayOrPause => {
                next.playing = !self.playing;
                if !self.position.is_behind() {
                    next.position.seek(0);
                }
            }
            // Its timer runs on until a pause has been drawn.
            Transport::Tick if !self.playing => return self,
            Transport::Tick => {
                self.game_ui.tick(&mut next.position);
                next.playing = next.position.is_behind();
            }
        }
        next.into()
    }
}

/// A game to step, scrub or auto-play through, on its real table.
#[component]
pub fn Replay(props: &ReplayProps) -> Html {
    let (game_ui, pace) = (props.game_ui, use_app().preferences.pace);
    let viewing = use_reducer(|| Viewing {
        game_ui,
        position: Position::at(props.record.clone(), props.start),
        playing: false,
    });
    let send = use_callback(viewing.dispatcher(), |action, viewing| viewing.dispatch(action));
    let position = &viewing.position;
    let dwell = viewing.playing.then(|| game_ui.paced_dwell_ms(&position.shown, pace));
    use_timer(dwell, position.cursor(), send.reform(|()| Transport::Tick));

    let (game, cursor, steps) = (props.record.game(), position.cursor(), props.record.steps());
    let scrub = send.reform(|event: InputEvent| {
        let slider: HtmlInputElement = event.target_unchecked_into();
        Transport::Seek(slider.value_as_number() as usize)
    });
    let footer = html! {
        <>
            <div class="scrubber">
                <p class="note">
                    { format!("{} · move {cursor} of {steps}", game_ui.describe(&game.setup())) }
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
                <Button label="Back" onclick={send.reform(|()| Transport::Step(-1))} />
                <Button
                    label={if viewing.playing { "Pause" } else { "Auto-play" }}
                    primary=true
                    onclick={send.reform(|()| Transport::PlayOrPause)}
                />
                <Button label="Step" onclick={send.reform(|()| Transport::Step(1))} />
            </div>
        </>
    };
    let (name, panels) = (props.name.clone(), props.children.clone());
    html! {
        <>
            { game_ui.table(TableProps { name, footer, panels, ..TableProps::showing(position.clone()) }) }
            <Announcer {game_ui} position={position.clone()} />
        </>
    }
}
