use super::findings::{Scale, findings};
use super::table::Frame;
use crate::browser::page;
use crate::engine::AnyGame;
use crate::engine::coach::{Review, Reviewer};
use crate::ui::hooks::{use_model, use_slices};
use crate::ui::widgets::{all, button, group, when};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub frame: Frame,
    /// Whether the player came for the review, so that it is scrolled to.
    pub wanted: bool,
    /// Shows the table at a place in the record, with a caption.
    pub show: Callback<(usize, String)>,
}

struct Work {
    round: usize,
    reviewer: Reviewer,
    review: Option<Rc<Review>>,
}

/// The coach's review of a Challenge, or of Tactics a round at a time.
#[function_component]
pub fn ReviewPanel(props: &ReviewProps) -> Html {
    let record = props.frame.record.clone();
    let start = move |round| Work {
        round,
        reviewer: Reviewer::new(&record, round),
        review: None,
    };
    let model = use_model(|| start(1));
    let record = props.frame.record.clone();
    let slice = model.worker(move |work| {
        let judged = work.reviewer.judged();
        work.review = work.reviewer.work(&record).cloned().map(Rc::new);
        work.review.is_some() || work.reviewer.judged() != judged
    });
    let work = model.get();
    use_slices(work.review.is_none(), slice);
    use_effect_with(props.wanted && work.review.is_some(), |&ready| {
        if ready {
            page::focus("#review");
        }
    });

    let cards = match props.frame.record.game() {
        AnyGame::HighCard(game) => Some(game.settings()),
        _ => None,
    };
    let (round, rounds) = (work.round, cards.map_or(1, |game| game.rounds().get()));
    let turn = model.callback(move |work, round| *work = start(round));
    let turner = |label, to: usize| button(label, turn.reform(move |()| to.clamp(1, rounds)));
    let on_table = match props.frame.shown.game() {
        AnyGame::HighCard(game) => game.round(),
        _ => 1,
    };
    let pager = when(rounds > 1, || {
        let turners = [
            turner("Earlier round", round - 1),
            turner("Later round", round + 1),
            turner("Round on the table", on_table),
        ];
        group("pager", all(turners))
    });
    let body = match &work.review {
        Some(review) => findings(
            review,
            cards.map_or(Scale::Chance, |_| Scale::Hands),
            &props.show,
        ),
        None => {
            let most = cards
                .map_or(1, |game| game.players().hands() - 1)
                .to_string();
            let value = work.reviewer.judged().to_string();
            html! { <progress aria-label="Reviewing" max={most} {value} /> }
        }
    };
    let title = match rounds {
        1 => "Review".to_owned(),
        _ => format!("Review of round {round} of {rounds}"),
    };
    let heading = html! { <h2 id="review" tabindex="-1">{title}</h2> };
    group("panel review", all([heading, pager, body]))
}
