//! The Yew app. Components render the engine's state and send it the player's moves.
//!
//! `pages` use `games`, which use `play`, which uses `components`. Both `pages` and `games` use
//! `people`. `parts` decides which wasm file each of them is loaded from.

mod app;
mod columns;
mod components;
mod context;
mod days;
pub mod games;
mod hooks;
mod lazy;
pub mod links;
mod pages;
mod parts;
mod people;
pub mod play;
mod query;
mod route;
mod seating;
mod words;

pub use app::{App, AppProps};
pub use context::Services;
pub use people::Subject;
pub use query::Query;
pub use route::Route;

use crate::browser::page;

/// Starts the site in the element `#app`. In the referee's worker, which has no page, it does nothing.
pub fn run() {
    if web_sys::window().is_none() {
        return;
    }
    // A panic aborts, and `scripts/boot.js` then tells the player. Yew's own hook only adds weight.
    yew::set_custom_panic_hook(Box::new(|_| page::set_root_attribute("data-state", "failed")));
    yew::platform::spawn_local(async {
        let services = Services::of_browser();
        match (parts::repair(&services.store).await, page::find("#app")) {
            (true, Some(root)) => {
                yew::Renderer::<App>::with_root_and_props(root.into(), AppProps { services })
                    .render();
            }
            _ => page::announce("ParlourLoadFailed"),
        }
    });
}
