//! Drops the second half of a double click or tap if another button has come under it.

use super::{focus, page};
use gloo_events::EventListener;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, MouseEvent, PointerEvent};

/// Taps this close in time and place are one double tap.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: i32 = 24;

/// Installs the guard, until the result is dropped.
pub fn install() -> [Option<EventListener>; 2] {
    // On iOS a tap's click may say that it is a mouse's, or say nothing.
    let touch = Rc::new(Cell::new(false));
    let (noted, mut last) = (touch.clone(), LastClick::default());
    let on_down = move |event: &Event| {
        let pointer = event.dyn_ref().map(PointerEvent::pointer_type);
        noted.set(pointer.is_some_and(|pointer| pointer != "mouse"));
    };
    let on_click = move |event: &Event| last.guard(event.unchecked_ref(), touch.get());
    [page::listen("pointerdown", Box::new(on_down)), page::listen("click", Box::new(on_click))]
}

/// The last click that was let through.
#[derive(Default)]
struct LastClick {
    button: String,
    time: f64,
    place: (i32, i32),
}

impl LastClick {
    fn guard(&mut self, event: &MouseEvent, touch: bool) {
        // Keys and scripts click with no count, and are left alone.
        let Some(button) = label(event).filter(|_| event.detail() > 0) else {
            return;
        };
        let (time, place) = (event.time_stamp(), (event.client_x(), event.client_y()));
        let distance = (place.0 - self.place.0).abs() + (place.1 - self.place.1).abs();
        // Not every touch screen counts its taps.
        let double_tap = touch && time - self.time < DOUBLE_TAP_MS && distance < DOUBLE_TAP_PIXELS;
        if (event.detail() > 1 || double_tap) && button != self.button {
            event.prevent_default();
            event.stop_propagation();
            focus::go_to_next_step();
        } else {
            *self = Self { button, time, place };
        }
    }
}

/// The name of the button or link that `event` is on.
fn label(event: &Event) -> Option<String> {
    let target: Element = event.target()?.dyn_into().ok()?;
    let button = target.closest("button, a").ok()??;
    button.get_attribute("aria-label").or(button.text_content())
}
