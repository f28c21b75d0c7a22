//! The wording and rendering that a game supplies for the shared review page.

use crate::engine::coach::{Choice, Decision};
use crate::engine::{AnyGame, Playback};
use std::rc::Rc;
use yew::prelude::*;

pub struct ReviewStyle {
    /// The name of the reviewed mode, such as "Tactics".
    pub name: &'static str,
    /// The noun for the part of a game that has one decision, such as "hand".
    pub step: &'static str,
    /// The plural noun for decisions, such as "cards".
    pub choices: &'static str,
    /// Formats a cost or a gain without its sign, such as "0.9".
    pub amount: fn(f64) -> String,
    /// The unit of those amounts, such as "hands a round".
    pub unit: &'static str,
    /// Formats a review's result, and gives its unit.
    pub result: fn(f64) -> (String, &'static str),
    /// Renders a choice, for example as a card.
    pub piece: fn(Choice) -> Html,
    /// Renders the position before a decision.
    pub moment: fn(MomentProps) -> Html,
    /// How many rounds a game has, each with a review of its own.
    pub rounds: fn(&AnyGame) -> usize,
    /// The seat and name of each person in a game, yours first.
    pub people: fn(&AnyGame) -> Vec<(usize, String)>,
}

impl PartialEq for ReviewStyle {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}

#[derive(Properties, PartialEq)]
pub struct MomentProps {
    pub before: Rc<Playback>,
    pub decision: Decision,
    /// Set while the player retries the decision. It is called with their choice, and the best
    /// choice is not marked.
    pub on_try: Option<Callback<Choice>>,
}
