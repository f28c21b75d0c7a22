//! The parts that pages and tables are made of. None of them knows a game.

mod chart;
mod dice;
mod headline;
mod name_tag;
mod panel;

pub use chart::Chart;
pub use dice::DicePair;
pub use headline::Headline;
pub use name_tag::NameTag;
pub use panel::Panel;
