//! The panels that show how the money changed over a sitting, which is a series of games.

use super::speech::result_word;
use crate::engine::Money;
use crate::engine::point_match::{Bet, OPENING_MONEY, Phase, Sitting};
use crate::storage::Slot;
use crate::storage::{Listing, Store};
use crate::ui::components::{Chart, Grid, LinkButton, Panel};
use crate::ui::links;
use crate::ui::play::Position;
use crate::ui::words::count;
use yew::prelude::*;

/// Every game of `sitting`, which is what `position` shows, under a chart of the money.
pub fn games(sitting: &Sitting, position: &Position) -> Html {
    let shown = position.shown.clone();
    let row = move |index: usize| {
        html! {
            if let Some(game) = shown.game().get::<Sitting>().and_then(|it| it.games().get(index)) {
                <td>{ index + 1 }</td>
                <td>
                    { if game.bet() == Bet::NONE { "none".to_owned() } else { game.bet().amount().to_string() } }
                </td>
                <td>{ result_word(game) }</td>
                <td>{ game.money().to_string() }</td>
            }
        }
    };
    let columns = ["Game", "Bet", "Result", "Money"].map(AttrValue::from).to_vec();
    html! {
        if let rows @ 1.. = sitting.games().len() {
            <Panel title="Your games">
                // The result has its own chart.
                if sitting.phase() != Phase::Finished {
                    { money_chart(sitting) }
                }
                <Grid name="Games" {columns} {rows} {row} page_rows=6 follows=true />
            </Panel>
        }
    }
}

pub fn money_chart(sitting: &Sitting) -> Html {
    let dollars = |money: Money| money.dollars() as f64;
    let (level, mut peak) = (dollars(OPENING_MONEY), OPENING_MONEY);
    let mut course = vec![level];
    for game in sitting.games() {
        course.push(dollars(game.money()));
        peak = peak.max(game.money());
    }
    let (games, money) = (count(sitting.games().len(), "game"), sitting.money());
    let caption =
        format!("From {OPENING_MONEY} to {money} in {games}. The most you had was {peak}.");
    let label = |dollars: f64| Money::new(dollars as u64).to_string();
    html! { <Chart values={course} {level} span={0.0..=level} {label} ends={["Start", "Last game"]} {caption} /> }
}

/// The finished sitting of `games` that left with most money, if any left with some.
pub fn best_sitting(store: &Store, games: &[&Listing]) -> Option<Html> {
    let finished =
        games.iter().filter(|game| game.slot() == Slot::PointMatch && game.verdict.is_some());
    let best =
        finished.max_by_key(|game| game.standing.score).filter(|game| game.standing.score > 0)?;
    let saved = store.game(&best.id)?;
    let sitting: &Sitting = saved.record.game().get()?;
    Some(html! {
        <Panel title={format!("Your best in Point Match: {}", sitting.money())}>
            { money_chart(sitting) }
            <LinkButton label="Watch it again" href={links::replay(&best.id)} />
        </Panel>
    })
}
