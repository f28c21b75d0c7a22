//! What the games add up to.

use crate::engine::{AnyGame, Verdict};
use crate::storage::{Listing, Slot, Store};
use crate::ui::point_match::money_chart;
use crate::ui::widgets::{all, group, link, panel, span};
use yew::prelude::*;

/// Wins, losses and streaks over `verdicts`, oldest first. Breaking even ends no streak.
pub fn tallies(verdicts: &mut dyn Iterator<Item = Verdict>) -> Html {
    let (mut won, mut lost, mut streak, mut longest) = (0_usize, 0, 0, 0);
    for verdict in verdicts {
        match verdict {
            Verdict::Won => (won, streak) = (won + 1, streak + 1),
            Verdict::Lost => (lost, streak) = (lost + 1, 0),
            Verdict::Even => {}
        }
        longest = streak.max(longest);
    }
    let tally = |(figure, name): (usize, &str)| {
        group(
            "panel",
            all([span("figure", &figure.to_string()), span("note", name)]),
        )
    };
    let tallies = [
        (won, " won"),
        (lost, " lost"),
        (streak, " current streak"),
        (longest, " longest streak"),
    ];
    group("tallies", tallies.into_iter().map(tally).collect())
}

/// The finished sitting of `games` that left with most money, if any left with some.
pub fn best_sitting(store: &Store, games: &[Listing]) -> Option<Html> {
    let finished =
        |game: &&Listing| game.summary.slot == Slot::PointMatch && game.summary.verdict.is_some();
    let best = games
        .iter()
        .filter(finished)
        .max_by_key(|game| game.summary.score)
        .filter(|game| game.summary.score > 0)?;
    let saved = store.game(&best.id)?;
    let AnyGame::PointMatch(sitting) = saved.record.game() else {
        return None;
    };
    let replay = link("Replay it", &format!("#/replay?id={}", best.id));
    let title = format!("Your best sitting: {}", sitting.money());
    Some(panel(&title, all([money_chart(sitting), replay])))
}
