//! Classic and Tactics, in which each hand scores 1.

use super::players::{Playout, Simulation};
use super::variant::Variant;
use super::{Card, Event, HighCard, Settings, Thinker, View, coach, seating};
use crate::engine::coach::Mistake;

pub(super) struct MostHands;

fn list(scores: impl Iterator<Item = u32>) -> String {
    scores.map(|score| score.to_string()).collect::<Vec<_>>().join(", ")
}

impl Variant for MostHands {
    fn points(&self, game: &HighCard, seat: usize) -> i32 {
        game.totals[seat] as i32
    }

    fn round_points(&self, game: &HighCard, round: usize, seat: usize) -> i32 {
        game.scores(round).get(seat).map_or(0, |&won| won.into())
    }

    fn points_in_a_round(&self, game: &HighCard) -> i32 {
        game.settings.players().hands() as i32
    }

    fn computer_name(&self, _: &Settings, index: usize) -> String {
        seating::numbered_computer(index)
    }

    fn computer(&self, game: &HighCard, _: usize) -> Option<Thinker> {
        game.thinker(game.settings.mode().level()?)
    }

    fn simulation(&self, view: &View) -> Box<dyn Simulation> {
        Box::new(Playout::new(view))
    }

    fn least_noise(&self) -> f64 {
        0.15
    }

    fn mistake(&self, view: &View, played: Card, best: Card) -> Option<Mistake> {
        coach::find_mistake(view, played, best).map(Mistake::Card)
    }

    fn transcript(&self, game: &HighCard, event: Event) -> String {
        match event {
            Event::HandWon(_) => "wins\n".to_owned(),
            Event::RoundOver => {
                let scores = list(game.scores(game.round).iter().map(|&won| won.into()));
                format!("The total score of each player is: [{scores}]\n")
            }
            Event::GameOver => {
                let totals = list(game.totals.iter().copied());
                format!("The final score at the end of all round is: [{totals}]\n")
            }
            Event::Dealt | Event::Hinted | Event::Played(_) => String::new(),
        }
    }
}
