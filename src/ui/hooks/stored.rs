use super::{use_timer, use_window_event};
use std::rc::Rc;
use yew::prelude::*;

/// A restore in another tab writes thousands of keys, so changes are gathered for this long.
const GATHERING_MS: u32 = 500;

/// What `read` finds in storage, and a callback that has it read again.
///
/// It is also read again soon after another tab has changed anything.
#[hook]
pub fn use_stored<T: 'static, F: FnOnce() -> T>(read: F) -> (Rc<T>, Callback<()>) {
    let (reading, read_again) = use_reading();
    (use_memo(reading, |_| read()), read_again)
}

/// A number that changes whenever storage should be read again, and a callback that changes it.
#[hook]
fn use_reading() -> (usize, Callback<()>) {
    let (reading, stale) = (use_state(|| 0), use_state_eq(|| false));
    let set_stale = stale.setter();
    use_window_event("storage", Callback::from(move |_| set_stale.set(true)));
    let (number, delay) = (*reading, stale.then_some(GATHERING_MS));
    let read_again = Callback::from(move |()| {
        stale.set(false);
        reading.set(*reading + 1);
    });
    use_timer(delay, number, read_again.clone());
    (number, read_again)
}
