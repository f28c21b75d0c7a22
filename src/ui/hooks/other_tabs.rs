use super::{use_timer, use_window_event};
use crate::storage::Store;
use std::rc::Rc;
use wasm_bindgen::JsCast;
use web_sys::StorageEvent;
use yew::prelude::*;

/// A restore in another tab writes thousands of keys, so changes are collected for this long.
const COLLECTING_MS: u32 = 50;

/// Tells `store` about other tabs' writes.
#[hook]
pub fn use_other_tabs(store: Rc<Store>) {
    let is_stale = use_state_eq(|| false);
    let (set_stale, heard) = (is_stale.setter(), store.clone());
    let on_storage = Callback::from(move |event: Event| {
        let event: &StorageEvent = event.unchecked_ref();
        if let (Some(key), Some(old), Some(new)) =
            (event.key(), event.old_value(), event.new_value())
        {
            heard.keep_overwritten(&key, &old, &new);
        }
        set_stale.set(true);
    });
    use_window_event("storage", on_storage);
    let delay = is_stale.then_some(COLLECTING_MS);
    let refresh = Callback::from(move |()| {
        is_stale.set(false);
        store.refresh();
    });
    use_timer(delay, 0, refresh.clone());
    // A page that comes back from the browser's back-forward cache has missed its events.
    use_window_event("pageshow", refresh.reform(drop));
}
