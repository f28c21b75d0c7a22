use crate::browser::{address, files};
use crate::engine::high_card::Level;
use crate::storage::results::scoreboard::{Board, ScoreRow, read_scoreboard};
use crate::ui::Query;
use crate::ui::columns::{Align, aligned};
use crate::ui::components::{Button, Grid, LinkButton, More, Page, Panel};
use crate::ui::games::high_card::{ScoreGrid, board_name};
use crate::ui::hooks::use_store;
use yew::prelude::*;

const BOARDS_A_PAGE: usize = 10;

#[derive(Properties, PartialEq)]
pub struct ScoreboardProps {
    /// The URL's parameters: `board` and `page`.
    pub query: Query,
}

/// Every board that has rows, and the rows of the one chosen.
#[component]
pub fn Scoreboard(ScoreboardProps { query }: &ScoreboardProps) -> Html {
    let (view, rows) = (use_state(|| query.clone()), use_store(read_scoreboard));
    let boards: Vec<&[ScoreRow]> =
        rows.chunk_by(|one, next| one.win.board == next.win.board).collect();
    let chosen = boards
        .iter()
        .position(|rows| rows[0].win.board.rank().to_string() == view.value("board"))
        .unwrap_or(0);
    let Some(&shown) = boards.get(chosen) else {
        return html! {
            <Page title="Scoreboard">
                <div class="panel dead-end">
                    <p>
                        { "No scores yet. Register your name, and your wins at High Card and Prizes are listed here." }
                    </p>
                    <LinkButton label="Play High Card" href="#/high-card" primary=true />
                </div>
            </Page>
        };
    };
    // The board and the page are kept in the URL, so that they survive a reload or Back.
    let set_view = view.setter();
    let go = Callback::from(move |(board, page): (Board, usize)| {
        let next = Query::default().with("board", &board.rank()).with("page", &(page + 1));
        address::rewrite(&format!("#/scoreboard?{next}"), "");
        set_view.set(next);
    });
    let board = shown[0].win.board;
    let on_turn = go.reform(move |page| (board, page));
    let sizes: Vec<(Board, usize)> =
        boards.iter().map(|rows| (rows[0].win.board, rows.len())).collect();
    let row = move |index: usize| {
        let (board, size) = sizes[index];
        html! {
            <>
                <td>
                    <Button
                        label={board_name(board)}
                        class="link"
                        pressed={index == chosen}
                        onclick={go.reform(move |()| (board, 0))}
                    />
                </td>
                <td>{ size }</td>
            </>
        }
    };
    let all_rows = rows.clone();
    html! {
        <Page title="Scoreboard">
            <div class="columns">
                <Panel title={board_name(board)}>
                    <ScoreGrid
                        key={board.rank()}
                        scores={shown.to_vec()}
                        first_page={view.page()}
                        {on_turn}
                    />
                </Panel>
                <Panel title="Every kind of game">
                    <Grid
                        name="Boards"
                        columns={vec!["Game".into(), "Scores".into()]}
                        rows={boards.len()}
                        {row}
                        page_rows={BOARDS_A_PAGE}
                        first_page={chosen / BOARDS_A_PAGE}
                    />
                    <More><Button label="Download scoreboard.txt"
                        onclick={move |()| files::download("scoreboard.txt", &as_text(&all_rows))} /></More>
                </Panel>
            </div>
        </Page>
    }
}

fn as_text(scores: &[ScoreRow]) -> String {
    const HEAD: &str = "First name,Last name,Country,Score,Players,Rounds,Mode";
    let mut rows: Vec<Vec<String>> = vec![HEAD.split(',').map(str::to_owned).collect()];
    for score in scores {
        let Board { players, rounds, mode, with_friends } = score.win.board;
        let mut row = score.winner.details().map(str::to_owned).to_vec();
        row.extend([score.win.score.to_string(), players.to_string(), rounds.to_string()]);
        let table = mode.table().map(|table| format!("table {table}"));
        let words = [
            Some(mode.word()),
            mode.level().map(Level::word),
            table.as_deref(),
            with_friends.then_some("with friends"),
        ];
        row.push(words.into_iter().flatten().collect::<Vec<_>>().join(" "));
        rows.push(row);
    }
    aligned(&rows, |column| match column {
        3..=5 => Align::Right,
        _ => Align::Left,
    })
}
