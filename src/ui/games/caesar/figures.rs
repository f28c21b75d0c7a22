//! The panels beside the table.

use super::speech::who;
use crate::engine::caesar::{Caesar, Odds, Side};
use crate::ui::components::{Chart, Grid, Panel};
use crate::ui::play::Position;
use crate::ui::words::percent;
use yew::prelude::*;

/// Your exact chance of winning, with a chart of how it has changed during the game.
pub fn chance(game: &Caesar, odds: &Odds) -> Html {
    let mut curve = vec![odds.chance_holding(0, 0)];
    for round in game.rounds() {
        curve.push(odds.chance_holding(round.letters(Side::You), round.letters(Side::Bob)));
    }
    let range = |(low, high): (f64, f64), &chance: &f64| (low.min(chance), high.max(chance));
    let (low, high) = curve.iter().fold((1.0, 0.0), range);
    let caption =
        format!("So far it has been as low as {} and as high as {}.", percent(low), percent(high));
    html! {
        <Panel
            title={format!("{} chance to win: {}", super::speech::whose(game, Side::You), percent(odds.chance(game)))}
        >
            <Chart values={curve} level=0.5 span={0.0..=1.0} label={percent} ends={["Start", "Now"]} {caption} />
        </Panel>
    }
}

/// Both sums of every round of `game`, which is what `position` shows.
pub fn rounds(game: &Caesar, position: &Position) -> Html {
    const SIDES: [Side; 2] = [Side::You, Side::Bob];
    let shown = position.shown.clone();
    let row = move |index: usize| {
        let round = shown.game().get::<Caesar>().and_then(|game| game.rounds().get(index));
        let sums = round.iter().flat_map(|round| SIDES.map(|side| round.dice(side).sum()));
        html! {
            <>
                <td>{ index + 1 }</td>
                for sum in sums {
                    <td>{ usize::from(sum) }</td>
                }
            </>
        }
    };
    let [you, bob] = SIDES.map(|side| who(game, side).to_owned().into());
    let foot = html! {
        <>
            <td>{ "Total" }</td>
            for side in SIDES {
                <td>{ game.total(side) as usize }</td>
            }
        </>
    };
    html! {
        <Panel title="Rolls so far">
            <Grid
                name="Rolls by round"
                columns={vec!["Round".into(), you, bob]}
                rows={game.rounds().len()}
                {row}
                {foot}
                page_rows=6
                follows=true
            />
        </Panel>
    }
}
