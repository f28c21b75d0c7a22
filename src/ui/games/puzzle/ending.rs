//! A solved puzzle: its stars, its idea, and what to do next.

use super::{address, grid::grid, speech, stars::stars};
use crate::engine::prize::amount;
use crate::engine::puzzle::course::COURSE_LENGTH;
use crate::engine::puzzle::key_move::key_moves;
use crate::engine::puzzle::{Origin, Puzzle};
use crate::ui::components::LinkButton;
use crate::ui::games::high_card::daily::{Week, results_of};
use crate::ui::play::{Ending, EndingProps, TableParts};
use yew::prelude::*;

/// A shared result lists at most this many tries, which are the last.
const MOST_TRIES_SHARED: usize = 10;

pub fn ending(&EndingProps { services, game, .. }: &EndingProps) -> Ending {
    let Some(puzzle) = game.record.game().get::<Puzzle>() else {
        let (table, primary, secondary) = Default::default();
        return Ending { table, is_won: false, primary, secondary };
    };
    let (origin, keys) = (puzzle.settings().origin(), key_moves(puzzle.deal(), puzzle.hands()));
    let marked: Vec<usize> = keys.iter().map(|key| key.hand).collect();
    let board = html! {
        <div class="felt outcome" role="region" aria-label="Result" tabindex="0" style={format!("--hands:{}", puzzle.deal().prizes().len())}>
            { stars(puzzle.stars().into()) }
            <div class="headline">
                <h2>{ format!("Solved on try {}", puzzle.try_number()) }</h2>
                if !game.counts {
                    <p class="detail">{ "That was practice, so its stars are not kept." }</p>
                }
            </div>
            { grid(puzzle, None, &marked) }
            for key in keys {
                <p class="idea"><b>{ speech::idea(Some(key.idea)).0 }{ ". " }</b>{ key.explanation }</p>
            }
            if game.counts && origin.date().is_some() {
                <Week player={game.host().cloned()} />
            }
        </div>
    };

    let last = if let Origin::Number(number) = origin { number } else { 0 };
    let next = results_of(&services.store, game.host()).solved.next_after(last);
    let label = match next {
        _ if next > COURSE_LENGTH => "Another puzzle",
        _ if last == 0 => "Try the puzzle course",
        _ => "Next puzzle",
    };
    let primary =
        html! { <LinkButton {label} primary=true href={address(Origin::Number(next))} /> };
    let secondary = html! { <LinkButton label="All puzzles" href="#/puzzles" /> };
    Ending {
        table: TableParts { class: "puzzle", board, ..TableParts::default() },
        is_won: true,
        primary,
        secondary,
    }
}

/// The date, the stars and each try's total. It shows nothing of which hands to take.
pub fn share_text(puzzle: &Puzzle) -> String {
    let stars: String = (0..3).map(|star| if star < puzzle.stars() { '★' } else { '☆' }).collect();
    let skipped = puzzle.totals().len().saturating_sub(MOST_TRIES_SHARED);
    let totals =
        puzzle.totals()[skipped..].iter().map(|total| total.map_or("stopped".to_owned(), amount));
    let totals = totals.collect::<Vec<_>>().join(", ");
    let (more, hints) = (
        if skipped > 0 { "…, " } else { "" },
        if puzzle.hints() > 0 { " with a hint" } else { "" },
    );
    format!(
        "Parlour puzzle {}\n{stars}{hints}\nCoins in each try: {more}{totals}",
        puzzle.settings().origin()
    )
}
