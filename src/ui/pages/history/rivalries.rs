use crate::storage::Listing;
use crate::ui::components::{Grid, Panel};
use crate::ui::context::AppContext;
use crate::ui::games;
use crate::ui::play::rival_name;
use std::cmp::Ordering;
use yew::prelude::*;

/// The player's wins, draws and losses against each name, over the first tries among `games`.
pub fn rivalries(app: &AppContext, games: &[&Listing]) -> Html {
    let mut tallies: Vec<(String, [usize; 3])> = Vec::new();
    for rival in app.store.rivals(&app.player) {
        let is_answer = |game: &&&Listing| {
            game.verdict.is_some() && games::at(game.slot()).is_same_deal(&game.setup, &rival.setup)
        };
        let Some(mine) = games.iter().rfind(is_answer) else {
            continue;
        };
        let place = tallies.partition_point(|tally| tally.0 < rival.name);
        if tallies.get(place).is_none_or(|tally| tally.0 != rival.name) {
            tallies.insert(place, (rival.name, [0; 3]));
        }
        let [won, level, lost] = &mut tallies[place].1;
        *match mine.standing.score.cmp(&rival.score) {
            Ordering::Greater => won,
            Ordering::Equal => level,
            Ordering::Less => lost,
        } += 1;
    }
    let rows = tallies.len();
    let row = move |index: usize| {
        html! {
            <>
                <td>
                    <bdi translate="no">{ rival_name(&tallies[index].0) }</bdi>
                </td>
                for figure in tallies[index].1 {
                    <td>{ figure }</td>
                }
            </>
        }
    };
    html! {
        if rows > 0 {
            <Panel title="Against friends">
                <Grid
                    name="Against friends"
                    columns={["Name", "Won", "Level", "Lost"].map(AttrValue::from).to_vec()}
                    {rows}
                    {row}
                />
            </Panel>
        }
    }
}
