//! The Yew app. Components render the engine's state and send it the player's moves.
//!
//! `pages` use `games`, which use `play`, which uses `components`. Both `pages` and `games` use
//! `people`.

mod app;
mod columns;
mod components;
mod context;
pub mod games;
mod hooks;
pub mod links;
mod pages;
mod people;
pub mod play;
mod query;
mod route;
mod words;

pub use app::{App, AppProps};
pub use context::Services;
pub use query::Query;
pub use route::Route;

use crate::browser::page;

/// Starts the site in the element `#app`.
pub fn run() {
    // A panic aborts, and `scripts/boot.js` then tells the player. Yew's own hook only adds weight.
    yew::set_custom_panic_hook(Box::new(|_| page::set_root_attribute("data-state", "failed")));
    if let Some(root) = page::find("#app") {
        let services = Services::of_browser();
        // If this fails because storage is full, the app shows a notice.
        let _ = crate::storage::repair(&services.store);
        yew::Renderer::<App>::with_root_and_props(root.into(), AppProps { services }).render();
    }
}
