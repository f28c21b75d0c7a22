//! Hooks for timers, long computations, window events, sizes, visibility and the store.

mod listener;
mod other_tabs;
mod size;
mod slices;
mod store;
mod timer;
mod visible;

pub use listener::use_window_event;
pub use other_tabs::use_other_tabs;
pub use size::{Size, use_size, use_window_size};
pub use slices::{use_sliced, use_slices};
pub use store::{use_store, use_store_changes};
pub use timer::use_timer;
pub use visible::use_is_visible;
