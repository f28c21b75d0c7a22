//! What the pages share. Whatever has no state is a plain function, which weighs least.

mod buttons;
mod chart;
mod confirm;
mod copy;
mod form;
mod grid;
mod layout;
mod pieces;
mod stage;

pub use buttons::{Button, button, file_button, link, next_button, next_link, toggle};
pub use chart::chart;
pub use confirm::Confirm;
pub use copy::CopyButton;
pub use form::{Form, Keyboard, submit, use_form};
pub use grid::Grid;
pub use layout::{advice, all, dead_end, group, line, panel, say, seat_label, span, when};
pub use pieces::{card, card_face, card_name, dice, fan, rank_name, suit_mark, tiles};
pub use stage::stage;
