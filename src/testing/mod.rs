//! What only tests and benchmarks need. None of it is promised to stay.

mod rigging;
mod tournament;

pub use crate::engine::coach::{
    BetHint, CardHint, Choice, Decision, Hinter, Reason, Review, Reviewer,
};
pub use rigging::{deal, playouts, redeal_unseen, set_hands, stake};
pub use tournament::{Share, tournament};

/// The storage layer and the root component.
#[cfg(feature = "web")]
pub mod site {
    pub use crate::storage::*;
    pub use crate::ui::{App, AppProps, Query, Route, Services, links};
}
