//! Who is playing: choosing, registering, correcting and removing.

mod chooser;
mod person_form;
mod player_dialog;
mod seats;

pub use chooser::Chooser;
pub use person_form::{PersonForm, Subject};
pub use player_dialog::PlayerDialog;
pub use seats::Seats;
