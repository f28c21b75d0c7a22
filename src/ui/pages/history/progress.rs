//! Whether a player is getting better.

use crate::engine::coach::MistakeKind;
use crate::engine::puzzle::course::CHAPTERS;
use crate::storage::Listing;
use crate::storage::results::reviews::{ReviewedCost, reviewed_cost};
use crate::ui::components::{Chart, LinkButton, Panel};
use crate::ui::context::AppContext;
use crate::ui::games;
use crate::ui::play::ReviewStyle;
use crate::ui::words::count;
use yew::prelude::*;

/// With fewer reviewed games than this, a change says more about the deals than about the player.
const FEWEST_FOR_A_TREND: usize = 4;

/// For each kind of game that has reviews, a chart of what the player's mistakes cost in `games`.
pub fn progress(app: &AppContext, games: &[&Listing]) -> Html {
    let mut kinds: Vec<(&ReviewStyle, Vec<ReviewedCost>)> = Vec::new();
    for game in games.iter().rev().filter(|game| game.verdict.is_some()) {
        if let Some(style) = games::ui_for(game.slot()).review_style(&game.setup) {
            let cost = reviewed_cost(&app.store, &game.id, &app.player);
            match kinds.iter_mut().find(|kind| kind.0 == style) {
                Some((_, costs)) => costs.extend(cost),
                None => kinds.push((style, cost.into_iter().collect())),
            }
        }
    }
    html! {
        for (style, costs) in kinds {
            <Panel title={format!("{}: are you getting better?", style.name)}>
                if costs.is_empty() {
                    <p class="note">
                        { "Finish a game without hints and press Review. What your mistakes cost then shows here." }
                    </p>
                } else {
                    { habit(style, &costs) }
                    { chart(style, costs.iter().map(|cost| cost.total).collect()) }
                }
            </Panel>
        }
    }
}

fn chart(style: &'static ReviewStyle, values: Vec<f64>) -> Html {
    let label = |cost: f64| match (style.cost)(cost) {
        _ if cost == 0.0 => "No mistakes".to_owned(),
        Some(_) => (style.prospect)(cost),
        None => "Big mistakes".to_owned(),
    };
    let games = count(values.len(), "reviewed game");
    let average = (style.cost)(mean(&values)).map(|cost| format!(" On average they cost {cost}."));
    let caption = format!(
        "What your mistakes cost in {games}. Lower is better.{}",
        average.unwrap_or_default()
    );
    html! { <Chart {values} level=0.0 span={0.0..=0.1} {label} ends={["First game", "Last game"]} {caption} /> }
}

fn mean(costs: &[f64]) -> f64 {
    costs.iter().sum::<f64>() / costs.len() as f64
}

/// The kind of mistake that has cost most, whether it is fading, and the chapter that trains it.
fn habit(style: &ReviewStyle, costs: &[ReviewedCost]) -> Option<Html> {
    let games: Vec<_> = costs.iter().filter_map(|cost| cost.by_kind).collect();
    let of_kind = |kind: usize| games.iter().map(|game| game[kind]).collect::<Vec<_>>();
    let kind = MistakeKind::costliest(std::array::from_fn(|kind| of_kind(kind).iter().sum()))?;
    let costs = of_kind(kind as usize);
    let (earlier, later) = costs.split_at(costs.len() / 2);
    let cost = |costs: &[f64]| (style.cost)(mean(costs)).unwrap_or_default();
    let trend = match costs.len() {
        ..FEWEST_FOR_A_TREND => format!(
            "Not doing this cost you {}. Review {FEWEST_FOR_A_TREND} games to see if you are improving.",
            cost(&costs)
        ),
        _ => format!(
            "You are {} at this: it cost you {} at first, and {} lately.",
            if mean(later) < mean(earlier) && cost(later) != cost(earlier) {
                "improving"
            } else {
                "not improving yet"
            },
            cost(earlier),
            cost(later),
        ),
    };
    let chapter = kind.idea().and_then(|idea| CHAPTERS.iter().position(|&it| it == Some(idea)));
    Some(html! {
        <>
            <p class="strong">{ kind.advice() }</p>
            <p class="note">{ trend }</p>
            if let Some(index) = chapter {
                <LinkButton
                    label={format!("Practise with puzzles: {}", games::puzzle::idea(kind.idea()).0)}
                    href={format!("#/puzzles?chapter={}", index + 1)}
                />
            }
        </>
    })
}
