use crate::browser::page;
use crate::ui::hooks::{use_model, use_timer};
use std::rc::Rc;
use yew::prelude::*;

/// A restore in another tab writes thousands of keys, so changes are gathered for this long.
const GATHERING_MS: u32 = 500;

#[derive(Clone, Copy, Default)]
struct Reading {
    count: usize,
    stale: bool,
}

/// What `read` finds in storage. It is read again soon after another tab has changed anything.
#[hook]
pub fn use_stored<T: 'static, F: FnOnce() -> T>(read: F) -> Rc<T> {
    let model = use_model(Reading::default);
    use_memo((), |()| {
        let changed = model.worker(|reading| !std::mem::replace(&mut reading.stale, true));
        page::listen("storage", Box::new(move |_| changed.emit(())))
    });
    let Reading { count, stale } = *model.get();
    let read_again = model.callback(|reading, ()| {
        (reading.count, reading.stale) = (reading.count + 1, false);
    });
    use_timer(stale.then_some((GATHERING_MS, count)), read_again);
    use_memo(count, |_| read())
}
