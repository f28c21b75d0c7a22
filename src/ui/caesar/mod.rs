mod cipher;
mod figures;
mod setup;
mod speech;
mod table;
mod tiles;

pub use setup::CaesarSetup;
pub use speech::tell;
pub use table::CaesarTable;
