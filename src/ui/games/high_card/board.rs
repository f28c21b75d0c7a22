//! One section of the scoreboard: the wins in games with the same settings.

use crate::storage::results::scoreboard::{Board, ScoreRow};
use crate::ui::components::Grid;
use crate::ui::words::count;
use yew::prelude::*;

/// "5 players, 4 rounds, Tactics against sharp opponents, with friends".
pub fn board_name(board: Board) -> String {
    let mut name = match board.mode.table() {
        Some(table) => format!("Prizes, table {table}"),
        None => format!("{} players, {}", board.players, count(board.rounds.get(), "round")),
    };
    if let Some(level) = board.mode.level() {
        name += &format!(", Tactics against {} opponents", level.word());
    }
    name + if board.with_friends { ", with friends" } else { "" }
}

#[derive(Properties, PartialEq)]
pub struct ScoreGridProps {
    pub scores: Vec<ScoreRow>,
    /// The id of a game whose rows are highlighted.
    #[prop_or_default]
    pub marked: Option<String>,
    #[prop_or_default]
    pub first_page: usize,
    #[prop_or_default]
    pub on_turn: Callback<usize>,
}

#[component]
pub fn ScoreGrid(props: &ScoreGridProps) -> Html {
    let (scores, marked) = (props.scores.clone(), props.marked.clone());
    let row = move |index: usize| {
        let score: &ScoreRow = &scores[index];
        let [first, last, country] = score.winner.details();
        let class = marked.as_ref().is_some_and(|id| score.is_of(id)).then_some("marked");
        html! {
            <>
                <td>{ index + 1 }</td>
                <td>
                    <bdi {class} translate="no">{ format!("{first} {last}") }</bdi>
                </td>
                <td>
                    <bdi>{ country }</bdi>
                </td>
                <td>{ score.win.score as usize }</td>
            </>
        }
    };
    html! {
        <div class="scores">
            <Grid
                name="High scores"
                columns={["No.", "Name", "Country", "Score"].map(AttrValue::from).to_vec()}
                rows={props.scores.len()}
                {row}
                page_rows=20
                first_page={props.first_page}
                on_turn={&props.on_turn}
            />
        </div>
    }
}
