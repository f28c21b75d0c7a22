mod cipher;
mod figures;
mod setup;
mod speech;
mod table;

pub use setup::CaesarSetup;
pub use speech::tell;
pub use table::CaesarTable;
