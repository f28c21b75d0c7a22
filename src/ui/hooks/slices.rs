use crate::browser::paint;
use gloo_timers::callback::Interval;
use std::cell::Cell;
use std::rc::Rc;
use yew::prelude::*;

/// Calls `work` repeatedly while `busy`, yielding to the browser between calls. Each call should do
/// one "slice": a small part of a long computation.
///
/// It starts once the render that made it busy has been painted, and keeps that render's `work`.
#[hook]
pub fn use_slices(busy: bool, work: Callback<()>) {
    use_effect_with(busy, move |&busy| {
        let timer = Rc::new(Cell::new(None));
        let running = timer.clone();
        let start = move || running.set(Some(Interval::new(0, move || work.emit(()))));
        let wait = busy.then(|| paint::after_paint(Box::new(start)));
        move || drop((wait, timer))
    });
}

/// The result of a long computation, once it is done. `start` returns a closure that does a small
/// part of the work at each call.
///
/// `start` is only called once, so give the component a `key` that changes with the input.
#[hook]
pub fn use_sliced<T: 'static, F: FnOnce() -> Box<dyn FnMut() -> Option<T>>>(
    start: F,
) -> Option<Rc<T>> {
    let (search, result) = (use_mut_ref(start), use_state(|| None));
    let found = result.setter();
    let slice = Callback::from(move |()| {
        if let Some(value) = search.borrow_mut()() {
            found.set(Some(Rc::new(value)));
        }
    });
    use_slices(result.is_none(), slice);
    (*result).clone()
}
