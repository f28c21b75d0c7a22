//! Waiting for the page to be painted.

use super::clock;
use gloo_timers::callback::Timeout;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};

/// A hidden page paints nothing, so the wait ends after this long.
const LONGEST_WAIT_MS: u32 = 250;

/// A wait for a paint. Dropping it calls the wait off.
pub struct Wait {
    _timer: Rc<Cell<Timeout>>,
}

/// Calls `then` once the next frame is painted, with the milliseconds that painting it took.
pub fn after_paint(then: Box<dyn FnOnce(u64)>) -> Wait {
    let then = Rc::new(Cell::new(Some(then)));
    let end_after = move |delay, began: Option<u64>| {
        let then = then.clone();
        Timeout::new(delay, move || {
            if let Some(then) = then.take() {
                then(began.map_or(0, clock::since));
            }
        })
    };
    let timer = Rc::new(Cell::new(end_after(LONGEST_WAIT_MS, None)));
    let waiting = Rc::downgrade(&timer);
    // This runs as the frame begins, and a timer set then runs once it is painted.
    let on_frame = Closure::once_into_js(move || {
        if let Some(timer) = waiting.upgrade() {
            timer.set(end_after(0, Some(clock::now())));
        }
    });
    if let Some(window) = web_sys::window() {
        let _ = window.request_animation_frame(on_frame.unchecked_ref());
    }
    Wait { _timer: timer }
}
