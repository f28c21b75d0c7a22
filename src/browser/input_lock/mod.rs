//! The input lock, which drops accidental presses. Every click on a button or a link passes through
//! it. This module handles the DOM events, and `rule.rs` decides.
//!
//! A page marks a control, or a container of controls, in one of two ways. `data-needs-pause` is for
//! one that dismisses a result. `data-decision` is for the cards or the bet to be chosen now, and its
//! value changes with each new decision. While either is locked it has `aria-disabled`.

mod rule;

pub use rule::{InputLock, Press, Risk};

use super::{clock, focus, page};
use gloo_events::EventListener;
use gloo_timers::callback::Timeout;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent, MouseEvent, PointerEvent};

const CONTROLS: &str = "button, a";
const NEEDS_PAUSE: &str = "[data-needs-pause], [data-needs-pause] *";
const DECIDES: &str = "[data-decision], [data-decision] *";
/// A finger that taps one spot over and over wanders by up to this many pixels.
const FINGER_DRIFT: f64 = 24.0;

/// Where a press comes from.
#[derive(Clone, PartialEq)]
enum Source {
    Key(String),
    Pointer { x: f64, y: f64, is_touch: bool },
}

#[derive(Default)]
struct State {
    lock: InputLock,
    /// The latest key or pointer to go down. A click from a script has none.
    latest: Option<Source>,
    /// When that was, if it can be the start of a press.
    began: Option<f64>,
    /// The element of the decision on screen, its value, and the timer that unlocks it.
    decision: Option<(Element, Option<String>, Timeout)>,
    /// The source of the last press that was accepted.
    last_accepted: Option<Source>,
    /// The control that has since appeared where that press was, and the timer that unlocks it.
    locked: Option<(Element, Timeout)>,
}

/// Keeps the input lock's event listeners attached until it is dropped.
pub struct Installed {
    _listeners: [Option<EventListener>; 3],
    _observer: Option<page::Observer>,
}

/// Attaches the input lock to the page.
pub fn install() -> Installed {
    let state = Rc::new(RefCell::new(State::default()));
    let listen = |kind, handle: fn(&mut State, &Event)| {
        let state = state.clone();
        page::listen(kind, Box::new(move |event| handle(&mut state.borrow_mut(), event)))
    };
    Installed {
        _listeners: [
            listen("keydown", State::key_down),
            listen("pointerdown", State::pointer_down),
            listen("click", State::click),
        ],
        _observer: page::observe_app(Box::new(move || state.borrow_mut().page_changed())),
    }
}

impl State {
    fn key_down(&mut self, event: &Event) {
        let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
        // Holding Enter down must not click again and again.
        if event.repeat() && event.key() == "Enter" {
            event.prevent_default();
        }
        (self.latest, self.began) = (Some(Source::Key(event.key())), Some(event.time_stamp()));
        if !["Enter", " "].contains(&event.key().as_str()) {
            // A later click, such as a screen reader's, did not begin with this key.
            self.began = None;
            self.lock.typed();
            self.decision.iter().for_each(|it| show_unlocked(&it.0));
        }
        // Typing, or moving the focus, shows that the next press is deliberate.
        if self.latest != self.last_accepted {
            self.last_accepted = None;
            self.unlock();
        }
    }

    fn pointer_down(&mut self, event: &Event) {
        self.began = Some(event.time_stamp());
        // This press only closes the sheet, and what it covered has yet to be seen.
        if page::find(":popover-open").is_some() {
            self.decision = None;
            self.note_decision();
        }
        // On iOS a tap's click may claim to be a mouse's, so the kind of pointer is taken from here.
        self.latest = event.dyn_ref().map(|event: &PointerEvent| Source::Pointer {
            x: event.client_x().into(),
            y: event.client_y().into(),
            is_touch: event.pointer_type() != "mouse",
        });
    }

    fn click(&mut self, event: &Event) {
        let (source, target) = (self.latest.take(), event.target());
        let control =
            target.and_then(|it| it.dyn_into::<Element>().ok()?.closest(CONTROLS).ok()?);
        let Some((control, source)) = control.zip(source) else { return };
        let is_touch = matches!(source, Source::Pointer { is_touch: true, .. });
        let press = Press {
            time: self.began.unwrap_or(event.time_stamp()),
            control: name(&control),
            is_in_same_place: self.is_in_same_place(&source, &control),
            may_be_double: is_touch || event.unchecked_ref::<MouseEvent>().detail() > 1,
            risk: match [DECIDES, NEEDS_PAUSE].map(|marked| page::matches(&control, marked)) {
                [true, _] => Risk::Decides,
                [_, true] => Risk::Dismisses,
                _ => Risk::None,
            },
        };
        let needs_pause = press.risk == Risk::Dismisses;
        if self.lock.admits(press) {
            self.last_accepted = Some(source);
            self.unlock();
        } else {
            event.prevent_default();
            event.stop_propagation();
            focus::go_to_next_step();
            if needs_pause {
                self.show_locked(control);
            }
        }
    }

    fn is_in_same_place(&self, source: &Source, control: &Element) -> bool {
        match (&self.last_accepted, source) {
            (
                Some(Source::Pointer { x, y, .. }),
                Source::Pointer { x: new_x, y: new_y, is_touch },
            ) => {
                let is_near = *is_touch && (x - new_x).abs() + (y - new_y).abs() < FINGER_DRIFT;
                is_near || control_at(*x, *y).as_ref() == Some(control)
            }
            (last_accepted, _) => last_accepted.as_ref() == Some(source),
        }
    }

    /// Locks the decision on screen for a moment, if it is new.
    fn note_decision(&mut self) {
        let Some(element) = page::find("#app [data-decision]").map(Element::from) else {
            self.decision.take().inspect(|it| show_unlocked(&it.0));
            return;
        };
        let value = element.get_attribute("data-decision");
        if self.decision.as_ref().is_none_or(|known| (&known.0, &known.1) != (&element, &value)) {
            let (now, locked) = (clock::since_page_load(), element.clone());
            let wait = (self.lock.decision_appeared(now) - now).ceil() as u32;
            let _ = element.set_attribute("aria-disabled", "true");
            self.decision =
                Some((element, value, Timeout::new(wait, move || show_unlocked(&locked))));
        }
    }

    /// Locks a new decision, and a `data-needs-pause` control that has appeared where the last press was.
    fn page_changed(&mut self) {
        self.note_decision();
        // `elementFromPoint` forces a layout, so it is skipped on screens with no such control.
        if page::find("#app [data-needs-pause]").is_none() {
            return;
        }
        let control = match self.last_accepted {
            Some(Source::Pointer { x, y, .. }) => control_at(x, y),
            Some(Source::Key(_)) => page::find("#app :is(button, a)[data-next]").map(Element::from),
            None => None,
        };
        let is_known = |control: &Element| self.locked.as_ref().is_some_and(|it| it.0 == *control);
        if let Some(control) = control.filter(|it| page::matches(it, NEEDS_PAUSE) && !is_known(it))
            && self.lock.control_appeared(&name(&control), clock::since_page_load())
        {
            self.show_locked(control);
        }
    }

    fn show_locked(&mut self, control: Element) {
        self.unlock();
        let _ = control.set_attribute("aria-disabled", "true");
        let (wait, locked) = (self.lock.pause_ends() - clock::since_page_load(), control.clone());
        let timer = Timeout::new(wait.ceil() as u32, move || show_unlocked(&locked));
        self.locked = Some((control, timer));
    }

    fn unlock(&mut self) {
        self.locked.take().inspect(|(control, _)| show_unlocked(control));
    }
}

fn show_unlocked(control: &Element) {
    let _ = control.remove_attribute("aria-disabled");
}

fn control_at(x: f64, y: f64) -> Option<Element> {
    page::document()?.element_from_point(x as f32, y as f32)?.closest(CONTROLS).ok()?
}

fn name(control: &Element) -> String {
    control.get_attribute("aria-label").or(control.text_content()).unwrap_or_default()
}
