//! What a game says of itself so that friends can compete on one deal.

use crate::engine::Record;
use yew::Html;

pub struct Contest {
    /// What is compared one by one: "Hand".
    pub leg: &'static str,
    pub legs: fn(&Record) -> Vec<Leg>,
    /// A score in a table: "5".
    pub figure: fn(u64) -> String,
    /// A score after a name: "took 5 hands".
    pub scored: fn(u64) -> String,
    /// What the two games have in common.
    pub pitch: &'static str,
    pub emblem: fn() -> Html,
    /// The hash that starts another deal of the kind.
    pub new_deal: &'static str,
}

/// A choice, and what came of it.
pub struct Leg {
    /// "the queen of diamonds".
    pub choice: String,
    /// The choice and its result, as a table shows them.
    pub cell: Html,
}

/// What to call someone who signed a link with `name`.
pub fn rival_name(name: &str) -> &str {
    if name.is_empty() { "A friend" } else { name }
}
