//! Following the store, which notifies its subscribers after any write, including another tab's.

use crate::storage::Store;
use crate::ui::context::use_app;
use std::rc::Rc;
use yew::prelude::*;

/// What `read` finds in the store. The component renders again whenever the store changes.
#[hook]
pub fn use_store<T, F: FnOnce(&Store) -> T>(read: F) -> T {
    let (store, render) = (use_app().services.store, use_force_update());
    use_store_changes(&store, Callback::from(move |()| render.force_update()));
    read(&store)
}

/// Calls `on_change` after each change to `store`. It keeps the first render's `on_change`.
///
/// The call comes in the middle of the store's operation, so it should only schedule work.
#[hook]
pub fn use_store_changes(store: &Store, on_change: Callback<()>) {
    // This subscribes while rendering, because an effect would miss what other effects write first.
    use_memo((), |()| {
        let subscriber: Rc<dyn Fn()> = Rc::new(move || on_change.emit(()));
        store.subscribe(&subscriber);
        subscriber
    });
}
