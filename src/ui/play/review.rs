use super::table::Frame;
use crate::browser::page;
use crate::engine::coach::{Choice, Decision, Review, Reviewer};
use crate::engine::point_match::{Bet, Mode};
use crate::engine::{AnyGame, Setup};
use crate::ui::hooks::{use_model, use_slices};
use crate::ui::widgets::{Button, Grid, all, button, card_name, chart, group, line};
use crate::ui::words::{capitalised, count, decimal, percent};
use std::rc::Rc;
use yew::prelude::*;

const COSTLIEST_SHOWN: usize = 3;

/// Whether a game of this `setup` has decisions to review.
pub fn applies_to(setup: &Setup) -> bool {
    match setup {
        Setup::Caesar(_) => false,
        Setup::PointMatch(game) => game.mode() == Mode::Challenge,
        Setup::HighCard(game) => game.mode().level().is_some(),
    }
}

#[derive(Properties, PartialEq)]
pub struct ReviewProps {
    pub frame: Frame,
    /// Whether the player came for the review, so that it is scrolled to.
    pub wanted: bool,
    /// Shows the table at a place in the record.
    pub seek: Callback<usize>,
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
    let pager = (rounds > 1).then(|| {
        let turners = [
            turner("Earlier round", round - 1),
            turner("Later round", round + 1),
            turner("Round on the table", on_table),
        ];
        group("pager", all(turners))
    });
    let body = match &work.review {
        Some(review) => findings(review, cards.is_some(), &props.seek),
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
    group(
        "panel review",
        all([heading, pager.unwrap_or_default(), body]),
    )
}

fn findings(review: &Rc<Review>, in_hands: bool, seek: &Callback<usize>) -> Html {
    let amount = move |value: f64| match in_hands {
        true => decimal(value, 2),
        false => decimal(value * 100.0, 1),
    };
    let signed = |value: f64| format!("{}{}", if value > 0.0 { "+" } else { "" }, amount(value));
    let (unit, step) = if in_hands {
        ("hands", "Hand")
    } else {
        ("points of chance", "Game")
    };
    let opening = if in_hands {
        let won = count(review.result as usize, "hand");
        format!(
            "You took {won}; a fair share is {}.",
            amount(review.baseline)
        )
    } else {
        let ended = if review.result > 0.5 {
            "reached"
        } else {
            "missed"
        };
        format!(
            "You {ended} the goal; best play reaches it {} of the time.",
            percent(review.baseline)
        )
    };
    let (luck, play): (Vec<f64>, Vec<f64>) = review.course().into_iter().unzip();
    let total = |course: &[f64]| signed(course.last().copied().unwrap_or_default());
    let (luck_total, play_total) = (total(&luck), total(&play));
    let caption = format!("Luck (solid line) {luck_total} {unit}, play (dashed) {play_total}.");
    let method = match review.decisions.iter().any(|made| made.noise.is_some()) {
        true => {
            "Figures marked ≈, and so luck and play, are estimates from what you could see. \
                 Play is set against the coach’s; luck is the rest."
        }
        false => "Every figure is exact. Play is set against the best; luck is the rest.",
    };
    let cost = move |made: &Decision| [made.noise.map_or("", |_| "≈"), &amount(made.cost)].concat();
    let show = {
        let seek = seek.clone();
        move |label: &str, made: &Decision| {
            let cursor = made.cursor;
            let button = Button {
                label,
                class: "link",
                ..Button::default()
            };
            button.on(seek.reform(move |()| {
                page::scroll_to(".stage > .felt");
                cursor
            }))
        }
    };
    let mistake = |made: &Decision| {
        let (chosen, best, cost) = (choice(made.chosen), choice(made.best), cost(made));
        show(
            &format!(
                "{step} {}: {chosen} cost {cost}; {best} was best",
                made.number
            ),
            made,
        )
    };
    let worst = match review.costliest(COSTLIEST_SHOWN).as_slice() {
        [] if review.decisions.is_empty() => {
            line("", "With one card each there was nothing to decide.")
        }
        [] => line("", "No clear mistakes."),
        worst => all([
            line("strong", "What cost most"),
            worst.iter().map(mistake).collect(),
        ]),
    };
    let (rows, decisions) = (review.decisions.len(), review.clone());
    let row = Callback::from(move |index: usize| {
        let made: &Decision = &decisions.decisions[index];
        let (best, verdict) = match made {
            _ if made.best == made.chosen => ("the same".to_owned(), "none".to_owned()),
            _ if made.is_mistake() => (choice(made.best), cost(made) + ", a mistake"),
            _ => (choice(made.best), cost(made) + ", too close to call"),
        };
        let chosen = format!("{}. {}", made.number, capitalised(&choice(made.chosen)));
        vec![show(&chosen, made), best.into(), verdict.into()]
    });
    let head = ["Your choice", "Best", "Cost"].map(Html::from).to_vec();
    all([
        line("", &opening),
        chart(&[&luck, &play], 0.0, (-0.1, 0.1), &caption),
        worst,
        html! { <Grid name="Decisions" {head} {rows} {row} page_rows={25} /> },
        line("note", method),
    ])
}

fn choice(choice: Choice) -> String {
    match choice {
        Choice::Card(card) => card_name(card),
        Choice::Bet(Bet::NONE) => "no bet".to_owned(),
        Choice::Bet(bet) => bet.amount().to_string(),
        Choice::Roll => "rolling".to_owned(),
        Choice::GiveUp => "giving up".to_owned(),
    }
}
