//! Callbacks for promises.

use js_sys::Promise;
use std::rc::Rc;
use wasm_bindgen::{JsValue, closure::Closure};

/// Calls `done` when `promise` settles, with the reason if it was rejected. The rejection then
/// counts as handled.
pub fn on_settled(promise: &Promise, done: Rc<dyn Fn(Result<(), JsValue>)>) {
    let done_too = done.clone();
    let fulfilled = Closure::<dyn FnMut(JsValue)>::new(move |_| done(Ok(())));
    let rejected = Closure::<dyn FnMut(JsValue)>::new(move |reason| done_too(Err(reason)));
    let _ = promise.then2(&fulfilled, &rejected);
    fulfilled.forget();
    rejected.forget();
}
