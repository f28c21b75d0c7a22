mod daily;
mod figures;
mod foyer;
mod hand;
mod person_form;
mod played;
mod seats;
mod setup;
mod speech;
mod table;
mod top_five;

pub use daily::{DailyFoyer, daily_result};
pub use foyer::HighCardFoyer;
pub use speech::{prompt, tell};
pub use table::HighCardTable;
pub use top_five::top_five;
