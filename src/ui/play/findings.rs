//! A finished review, in words, a chart and a table.

use crate::browser::page;
use crate::engine::coach::{Choice, Decision, Review};
use crate::engine::point_match::Bet;
use crate::ui::widgets::{Button, Grid, all, card_name, chart, line};
use crate::ui::words::{capitalised, count, decimal, percent};
use std::rc::Rc;
use yew::prelude::*;

const COSTLIEST_SHOWN: usize = 3;

/// What a review's figures count.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scale {
    Hands,
    Chance,
}

impl Scale {
    fn amount(self, value: f64) -> String {
        match self {
            Self::Hands => decimal(value, 2) + " hands",
            Self::Chance => decimal(value * 100.0, 1) + "%",
        }
    }

    /// "≈0.40 hands, a mistake".
    fn cost(self, made: &Decision) -> String {
        let verdict = if made.is_mistake() {
            ", a mistake"
        } else {
            ", within the noise"
        };
        [
            made.noise.map_or("", |_| "≈"),
            &self.amount(made.cost),
            verdict,
        ]
        .concat()
    }

    fn sentence(self, made: &Decision) -> String {
        let step = if self == Self::Hands { "Hand" } else { "Game" };
        let (number, chosen) = (made.number, choice(made.chosen));
        if made.best == made.chosen {
            return format!("{step} {number}: {chosen}, and nothing was better.");
        }
        let (best, cost) = (choice(made.best), self.cost(made));
        format!("{step} {number}: {chosen} instead of {best} cost {cost}.")
    }
}

pub fn findings(review: &Rc<Review>, scale: Scale, show: &Callback<(usize, String)>) -> Html {
    let show = show.clone();
    let opener = move |label: &str, made: &Decision| {
        let place = (made.cursor, scale.sentence(made));
        let button = Button {
            label,
            class: "link",
            ..Button::default()
        };
        button.on(show.reform(move |()| {
            page::scroll_to(".stage > .felt");
            place.clone()
        }))
    };
    let heading = match review.costliest(COSTLIEST_SHOWN).as_slice() {
        _ if review.decisions.is_empty() => {
            line("", "With one card each there was nothing to decide.")
        }
        [] => line("", "Nothing could have been played better."),
        worst => {
            let each = |made| opener(&scale.sentence(made), made);
            all([
                line("strong", "What cost most"),
                worst.iter().map(each).collect(),
            ])
        }
    };
    let (rows, whole) = (review.decisions.len(), review.clone());
    let row = Callback::from(move |index: usize| {
        let made = &whole.decisions[index];
        let chosen = format!("{}. {}", made.number, capitalised(&choice(made.chosen)));
        let (best, cost) = match made.best == made.chosen {
            true => ("the same".to_owned(), "none".to_owned()),
            false => (choice(made.best), scale.cost(made)),
        };
        vec![opener(&chosen, made), best.into(), cost.into()]
    });
    let head = ["Your choice", "Best", "Cost"].map(Html::from).to_vec();
    let method = match review.decisions.iter().any(|made| made.noise.is_some()) {
        true => {
            "Figures marked ≈, and so luck and play, are estimates from what you could see; \
                 the others are exact. Small costs may be noise one by one, and still add up."
        }
        false => "Every figure is exact.",
    };
    all([
        luck_and_play(review, scale),
        heading,
        html! { <Grid name="Decisions" {head} {rows} {row} page_rows={25} /> },
        line(
            "note",
            &format!("{method} Play is set against the coach’s; luck is the rest."),
        ),
    ])
}

fn luck_and_play(review: &Review, scale: Scale) -> Html {
    let opening = match scale {
        Scale::Hands => {
            let won = count(review.result as usize, "hand");
            format!(
                "You took {won}; a fair share is {}.",
                decimal(review.baseline, 2)
            )
        }
        Scale::Chance => {
            let ended = if review.result > 0.5 {
                "reached"
            } else {
                "missed"
            };
            let chance = percent(review.baseline);
            format!("You {ended} the goal. Best play starts with a {chance} chance of it.")
        }
    };
    let (luck, play): (Vec<f64>, Vec<f64>) = review.course().into_iter().unzip();
    let effect = |course: &[f64]| {
        let total = course.last().copied().unwrap_or_default();
        [
            if total > 0.0 { "added " } else { "cost " },
            &scale.amount(total.abs()),
        ]
        .concat()
    };
    let caption = format!(
        "Luck (solid line) {}; play (dashed) {}.",
        effect(&luck),
        effect(&play)
    );
    all([
        line("", &opening),
        chart(&[&luck, &play], 0.0, (-0.1, 0.1), &caption),
    ])
}

fn choice(choice: Choice) -> String {
    match choice {
        Choice::Card(card) => card_name(card),
        Choice::Bet(Bet::NONE) => "no bet".to_owned(),
        Choice::Bet(bet) => bet.amount().to_string(),
        Choice::Roll => "rolling".to_owned(),
        Choice::Quit => "quitting".to_owned(),
        Choice::GiveUp => "giving up".to_owned(),
    }
}
