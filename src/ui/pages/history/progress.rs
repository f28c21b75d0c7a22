//! Whether a player is getting better.

use crate::storage::Listing;
use crate::storage::results::reviews::reviewed_cost;
use crate::ui::components::{Chart, Panel};
use crate::ui::context::AppContext;
use crate::ui::games;
use crate::ui::play::ReviewStyle;
use crate::ui::words::count;
use yew::prelude::*;

/// With fewer reviewed games than this, a change says more about the deals than about the player.
const FEWEST_FOR_A_TREND: usize = 4;

/// For each kind of game that has reviews, a chart of what the player's mistakes cost in `games`.
pub fn progress(app: &AppContext, games: &[&Listing]) -> Html {
    let mut kinds: Vec<(&ReviewStyle, Vec<f64>)> = Vec::new();
    for game in games.iter().rev().filter(|game| game.verdict.is_some()) {
        if let Some(style) = games::ui_for(game.slot()).review_style(&game.setup) {
            let cost = game
                .seat_of(&app.player)
                .and_then(|seat| reviewed_cost(&app.store, &game.id, &game.owners[seat]));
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
                        { "Review a game played without hints, and what your choices cost shows here, with luck taken out." }
                    </p>
                } else {
                    <Chart
                        caption={caption(style, &costs)}
                        solid={costs}
                        level=0.0
                        span={0.0..=0.1}
                    />
                }
            </Panel>
        }
    }
}

fn caption(style: &ReviewStyle, costs: &[f64]) -> String {
    let mean = |costs: &[f64]| (style.amount)(costs.iter().sum::<f64>() / costs.len() as f64);
    let (earlier, later) = costs.split_at(costs.len() / 2);
    let trend = match costs.len() {
        FEWEST_FOR_A_TREND.. => {
            format!(": {} in the earlier half, and {} in the later", mean(earlier), mean(later))
        }
        _ => String::new(),
    };
    let games = count(costs.len(), "reviewed game");
    format!(
        "With luck taken out, your play cost {} {} over {games}{trend}. Lower is better.",
        mean(costs),
        style.unit
    )
}
