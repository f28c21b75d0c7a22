use crate::engine::{Game, Verdict};
use crate::storage::{Board, SavedGame, read_scoreboard};
use crate::ui::env::Env;
use crate::ui::pages::score_grid;
use crate::ui::widgets::{all, line, panel};
use crate::ui::words;
use yew::prelude::*;

const TOP: usize = 5;

/// The best rows of `board`, and what became of the finished `game`.
pub fn top_five(env: &Env, game: &SavedGame, board: Board) -> Html {
    let mut rows = read_scoreboard(&env.store);
    rows.retain(|row| row.board == board);
    let state = game.record.game();
    let note = match rows.iter().position(|row| row.id == game.id) {
        Some(place) => format!("This game is number {} on the scoreboard.", place + 1),
        None if game.person.is_none() => "A guest’s score is not recorded.".to_owned(),
        None if state.outcome() != Some(Verdict::Won) => "Only a win earns a row.".to_owned(),
        None if state.hinted() => "A game with hints earns no row.".to_owned(),
        None => "This seed had been played here before, so it earns no row.".to_owned(),
    };
    rows.truncate(TOP);
    let table = match rows.is_empty() {
        true => line("", "No scores yet."),
        false => score_grid(rows, &game.id),
    };
    let title = format!("Top five · {}", words::board(board));
    panel(&title, all([table, line("note", &note)]))
}
