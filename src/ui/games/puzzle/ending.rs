//! A solved puzzle: its stars, its idea, and what to do next.

use super::{grid::grid, speech, stars::stars};
use crate::engine::prize::amount;
use crate::engine::puzzle::key_move::key_moves;
use crate::engine::puzzle::{Origin, Puzzle};
use crate::storage::results::puzzles::Solved;
use crate::ui::components::{Button, LinkButton};
use crate::ui::days::Week;
use crate::ui::play::{Celebration, Ending, EndingProps, TableParts};
use yew::prelude::*;

/// A shared result lists at most this many tries, which are the last.
const MOST_TRIES_SHARED: usize = 10;

pub fn ending(&EndingProps { services, game, on_start, .. }: &EndingProps) -> Ending {
    let Some(puzzle) = game.record.game().get::<Puzzle>() else {
        let (table, primary, secondary) = Default::default();
        return Ending { table, celebration: None, primary, secondary };
    };
    let (origin, keys) = (puzzle.settings().origin(), key_moves(puzzle.deal(), puzzle.hands()));
    let marked: Vec<usize> = keys.iter().map(|key| key.hand).collect();
    let celebration = match (puzzle.stars(), puzzle.deal().prizes().len() > 4 || keys.len() > 1) {
        (3, true) => Celebration::Great,
        (1, _) => Celebration::Lucky,
        _ => Celebration::Earned,
    };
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
    let solved = Solved::of(&services.store, game.host().unwrap_or(&services.store.player()));
    let (label, href) = super::next_numbered(&solved, last);
    let primary = html! { <LinkButton {label} {href} primary=true /> };
    let (services, setup) = (services.clone(), game.record.game().setup());
    let onclick = on_start.reform(move |()| services.new_game(setup.clone()));
    let secondary = html! { <Button label="Play it again" {onclick} /> };
    Ending {
        table: TableParts { class: "puzzle", board, ..TableParts::default() },
        celebration: game.counts.then_some(celebration),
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
