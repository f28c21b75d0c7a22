use crate::engine::Verdict;
use crate::storage::{Listing, Slot};
use crate::ui::context::AppContext;
use crate::ui::games;
use yew::prelude::*;

/// Wins, losses and streaks over `games`, which may be the player's at `only` one table.
///
/// Games count in the order that they ended, and breaking even ends no streak.
pub fn tallies(app: &AppContext, games: &[&Listing], only: Option<Slot>) -> Html {
    let (mut won, mut lost, mut streak, mut longest) = (0_usize, 0, 0, 0);
    for game in games.iter().rev().filter(|game| game.verdict.is_some()) {
        match games::at(game.slot()).result(game).1 {
            Some(Verdict::Won) => (won, streak) = (won + 1, streak + 1),
            Some(Verdict::Lost) => (lost, streak) = (lost + 1, 0),
            _ => {}
        }
        longest = streak.max(longest);
    }
    let own = only.and_then(|slot| games::at(slot).streaks(app));
    let [current, longest] =
        own.unwrap_or([(streak, "won in a row"), (longest, "most won in a row")]);
    html! {
        <div class="tallies">
            for (figure, name) in [(won, "won"), (lost, "lost"), current, longest] {
                <div class="panel">
                    <span class="figure">{ figure }</span>
                    { " " }
                    <span class="note">{ name }</span>
                </div>
            }
        </div>
    }
}
