mod bet_form;
mod figures;
mod setup;
mod speech;
mod table;

pub use figures::money_chart;
pub use setup::PointMatchSetup;
pub use speech::tell;
pub use table::PointMatchTable;
