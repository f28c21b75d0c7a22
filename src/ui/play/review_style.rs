//! What a game says of itself so that it can be reviewed.

use crate::engine::coach::{Choice, Decision};
use crate::engine::{AnyGame, Playback};
use std::rc::Rc;
use yew::prelude::*;

pub struct ReviewStyle {
    /// "Tactics".
    pub name: &'static str,
    /// What a decision is made in: "hand".
    pub step: &'static str,
    /// What decisions are called: "cards".
    pub choices: &'static str,
    /// A cost or a gain, without its sign: "0.9".
    pub amount: fn(f64) -> String,
    /// What amounts count: "hands a round".
    pub unit: &'static str,
    /// A review's result, and what that counts.
    pub result: fn(f64) -> (String, &'static str),
    /// A choice, as the thing chosen.
    pub piece: fn(Choice) -> Html,
    /// The table as it stood before a decision.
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
    /// While the decision is being tried again, this gets each choice, and nothing is marked.
    pub on_try: Option<Callback<Choice>>,
}
