//! The tab's address and history.

use wasm_bindgen::JsCast;
use web_sys::{Location, PerformanceNavigationTiming};

fn location() -> Option<Location> {
    Some(web_sys::window()?.location())
}

/// The address from its `#` on.
pub fn hash() -> String {
    let hash = location().and_then(|it| it.hash().ok());
    hash.unwrap_or_default()
}

/// The absolute URL of this site with `hash` as its fragment, and without any query string.
pub fn absolute(hash: &str) -> String {
    let origin = location().and_then(|it| it.origin().ok()).unwrap_or_default();
    let path = location().and_then(|it| it.pathname().ok()).unwrap_or_default();
    format!("{origin}{path}{hash}")
}

/// Goes to `hash`, as a link would.
pub fn go(hash: &str) {
    location().map(|it| it.set_hash(hash));
}

/// Goes to `hash`, and removes the present page from the tab's history.
pub fn replace(hash: &str) {
    location().map(|it| it.replace(hash));
}

/// Replaces the URL's hash without navigating. `state` is saved as the history entry's state, so it
/// can be read after a reload or Back.
pub fn rewrite(hash: &str, state: &str) {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        let _ = history.replace_state_with_url(&state.into(), "", Some(hash));
    }
}

/// The note that [`rewrite`] left with this entry of the tab's history.
pub fn history_state() -> Option<String> {
    web_sys::window()?.history().ok()?.state().ok()?.as_string()
}

/// Whether the document was loaded by a reload.
pub fn was_reloaded() -> bool {
    let performance = web_sys::window().and_then(|window| window.performance());
    let load = performance.map(|it| it.get_entries_by_type("navigation").get(0));
    let load = load.and_then(|it| it.dyn_into::<PerformanceNavigationTiming>().ok());
    load.is_some_and(|load| load.type_() == web_sys::NavigationType::Reload)
}
