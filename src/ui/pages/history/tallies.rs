use crate::engine::Verdict;
use crate::storage::Slot;
use crate::ui::components;
use crate::ui::context::AppContext;
use yew::prelude::*;

/// Wins, losses and runs of wins among `verdicts`, which are in the order that their games ended.
///
/// If they are `only` the player's daily deals or puzzles, the streak of days takes the place of the runs.
pub fn tallies(app: &AppContext, verdicts: &[Verdict], only: Option<Slot>) -> Html {
    let (mut won, mut lost, mut run, mut longest_run) = (0_usize, 0, 0, 0);
    for verdict in verdicts {
        match verdict {
            Verdict::Won => (won, run) = (won + 1, run + 1),
            Verdict::Lost => (lost, run) = (lost + 1, 0),
            // Breaking even does not end a run.
            _ => {}
        }
        longest_run = run.max(longest_run);
    }
    let [current, longest] = if matches!(only, Some(Slot::Daily | Slot::Puzzle)) {
        let days = app.days(&app.player);
        [(days.streak, "in your streak"), (days.best_streak, "in your best streak")]
    } else {
        [(run, "wins in a row now"), (longest_run, "most wins in a row")]
    };
    components::tallies(&[(won, "won"), (lost, "lost"), current, longest])
}
