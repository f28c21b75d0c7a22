use super::stored::use_stored;
use crate::browser::files;
use crate::engine::high_card::Level;
use crate::storage::{Board, ScoreRow, read_scoreboard};
use crate::ui::columns::{Align, aligned};
use crate::ui::env::use_env;
use crate::ui::hooks::use_model;
use crate::ui::widgets::{Button, Grid, all, button, group, line, next_link, panel};
use crate::ui::words;
use yew::prelude::*;

/// Every board that has rows, and the rows of the one chosen.
#[function_component]
pub fn Scoreboard() -> Html {
    let env = use_env();
    let rows = use_stored(|| read_scoreboard(&env.store));
    let chosen = use_model(|| None::<Board>);
    let boards: Vec<&[ScoreRow]> = rows.chunk_by(|one, next| one.board == next.board).collect();
    let is_chosen = |rows: &&[ScoreRow]| Some(rows[0].board) == *chosen.get();
    let index = boards.iter().position(is_chosen).unwrap_or(0);
    let Some(&shown) = boards.get(index) else {
        let text = line(
            "",
            "No scores yet. Register in High Card and win a game to be the first.",
        );
        return group(
            "panel dead-end",
            all([text, next_link("Play High Card", "#/high-card")]),
        );
    };
    let sizes: Vec<(Board, usize)> = boards
        .iter()
        .map(|rows| (rows[0].board, rows.len()))
        .collect();
    let row = Callback::from(move |at: usize| {
        let (board, size) = sizes[at];
        let label = &words::board(board);
        let choice = Button {
            label,
            class: "link",
            pressed: Some(at == index),
            ..Button::default()
        };
        vec![
            choice.on(chosen.callback(move |chosen, ()| *chosen = Some(board))),
            size.into(),
        ]
    });
    let head = ["Game", "Rows"].map(Html::from).to_vec();
    let list = html! { <Grid name="Boards" {head} rows={boards.len()} {row} /> };
    let all_rows = rows.clone();
    let download = Callback::from(move |()| files::download("scoreboard.txt", &as_text(&all_rows)));
    let table = html! { <div key={index}>{score_grid(shown.to_vec(), "")}</div> };
    let side = panel(
        "Every board",
        all([list, button("Download scoreboard.txt", download)]),
    );
    group(
        "columns",
        all([
            panel(&words::board(shown[0].board), table),
            group("side", side),
        ]),
    )
}

/// `scores` as a table, with the row of the game `marked` picked out.
pub fn score_grid(scores: Vec<ScoreRow>, marked: &str) -> Html {
    let (rows, marked) = (scores.len(), marked.to_owned());
    let row = Callback::from(move |index: usize| {
        let score = &scores[index];
        let [first, last, country] = &score.details;
        let class = (score.id == marked).then_some("marked");
        let name = html! { <bdi {class} translate="no">{format!("{first} {last}")}</bdi> };
        vec![
            (index + 1).into(),
            name,
            country.as_str().into(),
            (score.score as usize).into(),
        ]
    });
    let head = ["No.", "Name", "Country", "Score"].map(Html::from).to_vec();
    group(
        "scores",
        html! { <Grid name="High scores" {head} {rows} {row} page_rows={20} /> },
    )
}

fn as_text(scores: &[ScoreRow]) -> String {
    const HEAD: &str = "First name,Last name,Country,Score,Players,Rounds,Mode";
    let mut rows: Vec<Vec<String>> = vec![HEAD.split(',').map(str::to_owned).collect()];
    for score in scores {
        let Board {
            players,
            rounds,
            mode,
        } = score.board;
        let mut row = score.details.to_vec();
        row.extend([
            score.score.to_string(),
            players.to_string(),
            rounds.to_string(),
        ]);
        row.push([mode.word(), mode.level().map_or("", Level::word)].join(" "));
        rows.push(row);
    }
    aligned(&rows, |column| match column {
        3..=5 => Align::Right,
        _ => Align::Left,
    })
}
