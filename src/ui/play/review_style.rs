//! The wording and rendering that a game supplies for the shared review page.

use crate::engine::coach::{Choice, Decision, Review};
use crate::engine::{AnyGame, Playback};
use std::rc::Rc;
use yew::prelude::*;

pub struct ReviewStyle {
    /// The name of the reviewed mode, such as "Tactics".
    pub name: &'static str,
    /// The noun for the part of a game that has one decision, such as "hand".
    pub step: &'static str,
    /// What the mistakes of an average reviewed game cost, such as "0.9 hands a round". It is `None`
    /// if costs don't add up to a figure that a player could use.
    pub cost: fn(f64) -> Option<String>,
    /// Formats an expected result with its unit, such as "3.4 hands".
    pub prospect: fn(f64) -> String,
    /// The title of the chart of expected results.
    pub chart_title: &'static str,
    /// Explains that chart, given the review.
    pub chart_caption: fn(&Review) -> String,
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
