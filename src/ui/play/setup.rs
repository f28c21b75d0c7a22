//! What the games' set-ups share.

use crate::engine::{EntryError, parse_seed};
use crate::storage::{SavedGame, Slot, Store};
use crate::ui::Query;
use crate::ui::widgets::{Form, Keyboard};
use yew::prelude::*;

/// What every set-up is given.
#[derive(Properties, PartialEq, Clone)]
pub struct SetupProps {
    /// The values that a link fills in.
    pub query: Query,
    pub on_start: Callback<SavedGame>,
}

impl SetupProps {
    /// The values that the form of `slot` opens with: `defaults`, overlaid with the last choices.
    ///
    /// A link means the same to everyone, so all that it takes from those is the player's name.
    pub fn opening(&self, store: &Store, slot: Slot, defaults: &str) -> Query {
        let mut values = Query::parse(defaults);
        for (name, value) in &Query::parse(&store.last_choices(slot)).0 {
            if self.query.is_empty() || name == "name" {
                values.set(name, value);
            }
        }
        values
    }
}

/// The optional 32-bit seed of `form`, and its field, with the hint for one that is `given`.
pub fn seed_field(
    form: &Form,
    given: &dyn Fn(u32) -> &'static str,
) -> (Result<Option<u32>, EntryError>, Html) {
    let seed = match parse_seed(&form.get("seed")) {
        Err(EntryError::Empty(_)) => Ok(None),
        seed => seed.map(Some),
    };
    let hint = match seed {
        Ok(Some(seed)) => given(seed),
        _ => "Optional. Left empty, one is drawn and shown at the end.",
    };
    let field = form.field("seed", "Seed", Keyboard::Digits, seed.err(), hint);
    (seed, field)
}
