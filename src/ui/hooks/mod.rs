//! Hooks for timers, long computations, window events and the store.

mod listener;
mod other_tabs;
mod slices;
mod store;
mod timer;

pub use listener::use_window_event;
pub use other_tabs::use_other_tabs;
pub use slices::{use_sliced, use_slices};
pub use store::{use_store, use_store_changes};
pub use timer::use_timer;
