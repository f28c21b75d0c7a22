//! A solved puzzle: its stars, its idea, and what to do next.

use super::{address, grid::grid, speech, stars::stars, twist};
use crate::engine::puzzle::key_move::{key_moves, opening_move};
use crate::engine::puzzle::twist::daily_number;
use crate::engine::puzzle::{Origin, Puzzle};
use crate::storage::results::puzzles::Solved;
use crate::ui::components::{Button, LinkButton};
use crate::ui::days::Week;
use crate::ui::play::{Celebration, Ending, EndingProps, TableParts};
use yew::prelude::*;

/// A shared result lists at most this many tries, which are the last.
const MOST_TRIES_SHARED: usize = 6;
/// A shared try is this many squares, with a dark one for each coin that it fell short.
const ROW: usize = 5;

pub fn ending(&EndingProps { services, game, on_start, .. }: &EndingProps) -> Ending {
    let Some(puzzle) = game.record.game().get::<Puzzle>() else {
        let (table, primary, secondary) = Default::default();
        return Ending { table, celebration: None, primary, secondary };
    };
    let (origin, keys) = (puzzle.settings().origin(), key_moves(puzzle.deal(), puzzle.hands()));
    let opening = opening_move(puzzle.settings().deal(), puzzle.swap(), puzzle.hands());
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
            for (idea, explanation) in opening.into_iter().chain(keys.into_iter().map(|key| (key.idea, key.explanation))) {
                <p class="idea"><b>{ speech::idea(Some(idea)).0 }{ ". " }</b>{ explanation }</p>
            }
            if game.counts && origin.date().is_some() {
                <Week player={game.host().cloned()} />
            }
        </div>
    };

    let solved = Solved::of(&services.store, game.host().unwrap_or(&services.store.player()));
    let today = Origin::Date(services.time().today);
    let (label, href) = match (origin, origin.twist()) {
        // Someone who took the lesson for today's twist came from that puzzle.
        (Origin::Twist(twist, 1), _)
            if today.twist() == Some(twist) && solved.stars(today) == 0 =>
        {
            ("Solve today’s puzzle".to_owned(), address(today))
        }
        (Origin::Twist(twist, number), _) => super::next_twisted(&solved, twist, number),
        (Origin::Number(number), _) => super::next_numbered(&solved, number),
        (_, Some(twist)) => super::next_twisted(&solved, twist, 0),
        _ => super::next_numbered(&solved, 0),
    };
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

/// The puzzle, its twist, the stars, and a row for each try that shows only how near it came.
pub fn share_text(puzzle: &Puzzle) -> String {
    let title = match puzzle.settings().origin() {
        Origin::Date(date) => {
            daily_number(date).map_or(date.to_string(), |number| format!("#{number}, {date}"))
        }
        Origin::Number(number) | Origin::Twist(_, number) => number.to_string(),
    };
    let twist =
        puzzle.deal().twist().map(|it| format!(": {}. {}", twist::name(it), twist::summary(it)));
    let stars: String = (0..3).map(|star| if star < puzzle.stars() { '★' } else { '☆' }).collect();
    let hints = if puzzle.hints() > 0 { " with a hint" } else { "" };
    let row = |total: &Option<i32>| match total.map(|total| (puzzle.goal() - total) as usize) {
        None => "↩️".to_owned(),
        Some(0) => "🟩".repeat(ROW),
        Some(short) => "🟨".repeat(ROW.saturating_sub(short)) + &"⬛".repeat(short.min(ROW)),
    };
    let skipped = puzzle.totals().len().saturating_sub(MOST_TRIES_SHARED);
    let rows: Vec<String> = puzzle.totals()[skipped..].iter().map(row).collect();
    let more = if skipped > 0 { "…\n" } else { "" };
    format!(
        "Parlour puzzle {title}{}\n{stars}{hints}\n{more}{}",
        twist.unwrap_or_default(),
        rows.join("\n")
    )
}
