//! The pages. Components show the engine's state and ask for moves; none works out a rule.

mod app;
mod caesar;
mod columns;
mod components;
mod env;
mod high_card;
mod hooks;
pub mod links;
mod notices;
mod pages;
mod play;
mod point_match;
mod query;
mod route;
mod widgets;
mod words;

pub use app::{App, AppProps};
pub use env::Services;
pub use query::Query;
pub use route::Route;

use crate::browser::page;

/// Starts the site in the element `#app`.
pub fn run() {
    // A panic aborts, and `scripts/boot.js` then tells the player. Yew's own hook only adds weight.
    yew::set_custom_panic_hook(Box::new(|_| page::mark("data-state", "failed")));
    if let Some(root) = page::find("#app") {
        let services = Services::of_browser();
        yew::Renderer::<App>::with_root_and_props(root.into(), AppProps { services }).render();
    }
}
