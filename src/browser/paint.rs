//! Waiting for the page to be painted.

use gloo_timers::callback::Timeout;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};

/// A hidden page paints nothing, so the wait ends after this long.
const LONGEST_WAIT_MS: u32 = 250;

/// A pending [`after_paint`] callback. Dropping this cancels it.
pub struct Wait {
    _timer: Rc<Cell<Timeout>>,
}

/// Calls `then` once the next frame is painted.
pub fn after_paint(then: Box<dyn FnOnce()>) -> Wait {
    let then = Rc::new(Cell::new(Some(then)));
    let end_after = move |delay| {
        let then = then.clone();
        Timeout::new(delay, move || then.take().into_iter().for_each(|then| then()))
    };
    let timer = Rc::new(Cell::new(end_after(LONGEST_WAIT_MS)));
    let waiting = Rc::downgrade(&timer);
    // This runs as the frame begins, and a timer set then runs once it is painted.
    let on_frame = Closure::once_into_js(move || {
        if let Some(timer) = waiting.upgrade() {
            timer.set(end_after(0));
        }
    });
    if let Some(window) = web_sys::window() {
        let _ = window.request_animation_frame(on_frame.unchecked_ref());
    }
    Wait { _timer: timer }
}
