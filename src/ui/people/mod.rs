//! Who is playing: choosing, registering, correcting and removing.

mod chooser;
mod person_form;
mod seats;

pub use chooser::Chooser;
pub use person_form::{PersonForm, Subject};
pub use seats::Seats;
