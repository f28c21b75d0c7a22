use crate::engine::caesar::{Caesar, Odds, Side};
use crate::ui::components::{Chart, Panel};
use crate::ui::widgets::Grid;
use crate::ui::words::percent;
use yew::prelude::*;

/// Your exact chance, with its curve over the game.
pub fn chance(game: &Caesar, odds: &Odds) -> Html {
    let mut curve = vec![odds.chance_holding(0, 0)];
    for round in game.rounds() {
        curve.push(odds.chance_holding(round.letters(Side::You), round.letters(Side::Bob)));
    }
    let range = |(low, high): (f64, f64), &chance: &f64| (low.min(chance), high.max(chance));
    let (low, high) = curve.iter().fold((1.0, 0.0), range);
    let caption = format!(
        "Round by round: lowest {}, highest {}.",
        percent(low),
        percent(high)
    );
    let title = format!("Your chance: {}", percent(odds.chance(game)));
    html! {
        <Panel {title}>
            <Chart solid={curve} level=0.5 span={0.0..=1.0} {caption} />
        </Panel>
    }
}

/// Both sums of every round.
pub fn rounds(game: &Caesar) -> Html {
    let rounds = game.rounds().to_vec();
    let rows = rounds.len();
    let row = Callback::from(move |index: usize| {
        let sum = |side| usize::from(rounds[index].dice(side).sum());
        [index + 1, sum(Side::You), sum(Side::Bob)]
            .map(Html::from)
            .to_vec()
    });
    let head = ["Round", "You", "Bob"].map(Html::from).to_vec();
    let total = |side| Html::from(game.total(side) as usize);
    let foot = vec!["Total".into(), total(Side::You), total(Side::Bob)];
    html! {
        <Panel title="Rounds">
            <Grid name="Sums by round" {head} {rows} {row} {foot} page_rows={6} follows=true />
        </Panel>
    }
}
