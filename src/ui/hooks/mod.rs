//! Timers, slices of work, listeners, guards and stored values.

mod guard;
mod listener;
mod slices;
mod stored;
mod timer;

pub use guard::{Guard, use_guard};
pub use listener::use_window_event;
pub use slices::{use_sliced, use_slices};
pub use stored::use_stored;
pub use timer::use_timer;
