//! What a game supplies so that friends can compete on one deal.

use crate::engine::Record;
use crate::ui::words::brief;
use yew::Html;

pub struct Contest {
    /// The name of the steps by which two games are compared, such as "Hand".
    pub unit: &'static str,
    /// The player's moves in a game, one for each `unit`.
    pub moves: fn(&Record) -> Vec<ComparedMove>,
    /// Formats a score for a cell, such as "5".
    pub figure: fn(i64) -> String,
    /// Formats a score to follow a name, such as "took 5 hands".
    pub scored: fn(i64) -> String,
    /// The invitation: what the two games have in common, and the aim.
    pub pitch: &'static str,
    /// A picture for the invitation.
    pub emblem: fn() -> Html,
    /// The hash that starts another deal of the kind.
    pub new_deal: &'static str,
}

/// A choice, and what came of it.
pub struct ComparedMove {
    /// The choice in words, such as "the queen of diamonds".
    pub choice: String,
    /// The choice and its result, as a cell of the comparison.
    pub cell: Html,
}

/// What to call someone who signed a link with `name`.
pub fn rival_name(name: &str) -> &str {
    if name.is_empty() { "A friend" } else { name }
}

/// The line on a table that gives the `score` of the rival with this `name`.
pub fn score_to_beat(name: &str, score: &str) -> String {
    format!("To beat: {}, {score}", rival_name(&brief(name)))
}
