//! Who is playing: choosing, naming, joining and removing players.

mod chooser;
mod person_form;
mod player_buttons;
mod player_dialog;
mod questions;
mod seat_fields;
mod subject;

pub use chooser::Chooser;
pub use person_form::PersonForm;
pub use player_buttons::{AskWho, numbered};
pub use player_dialog::PlayerDialog;
pub use seat_fields::{add_buttons, chosen_id, seat_note};
pub use subject::Subject;
