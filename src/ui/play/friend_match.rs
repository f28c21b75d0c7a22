//! A match with friends on other devices: its tally, its table, and what to do after a deal.

use super::{ResultsUi, ShareButton, rival_name};
use crate::engine::friend_match::{Entrant, MOST_DEALS, Match};
use crate::engine::prize::amount;
use crate::sort::sort_by_key;
use crate::storage::results::matches::deal_waiting;
use crate::storage::{Player, SavedGame};
use crate::ui::components::LinkButton;
use std::cmp::Reverse;
use yew::prelude::*;

/// The table has a column for each of this many of the latest deals.
const DEALS_SHOWN: usize = 3;

/// The URL hash that plays `deal` of the match `played`.
pub fn deal_address(played: &Match, deal: usize) -> String {
    let (seed, table) = played.deal(deal);
    format!("#/prizes?seed={seed}&table={table}&start=1")
}

/// Everyone's name, wins and results, the most wins first.
fn ranking<'a>(played: &'a Match, player: &'a Player) -> Vec<(&'a str, usize, &'a Entrant)> {
    let name = |entrant: &'a Entrant| match player.has_id(&entrant.id) {
        true if player.is_guest() => "You",
        true => player.first_name(),
        false => rival_name(&entrant.name),
    };
    let mut rows: Vec<_> =
        played.entrants().iter().map(|it| (name(it), played.wins(it), it)).collect();
    sort_by_key(&mut rows, |row| (Reverse(row.1), row.0));
    rows
}

/// "Ana 4, Tom 3", as `player` sees it.
pub fn tally(played: &Match, player: &Player) -> String {
    let rows = ranking(played, player).into_iter().map(|(name, wins, _)| format!("{name} {wins}"));
    rows.collect::<Vec<_>>().join(", ")
}

/// The tally, and everyone's coins in the latest deals. It is empty until two have played.
pub fn match_table(played: &Match, player: &Player) -> Html {
    let deals = played.deals().saturating_sub(DEALS_SHOWN)..played.deals();
    html! {
        if played.entrants().len() > 1 {
            <section class="panel match" aria-label="Match">
                <h2 translate="no">{ tally(played, player) }</h2>
                <table>
                    <tr>
                        <th scope="col">{ "Coins" }</th>
                        for deal in deals.clone() {
                            <th scope="col">{ format!("Deal {}", deal + 1) }</th>
                        }
                    </tr>
                    for (name, _, entrant) in ranking(played, player) {
                        <tr>
                            <th scope="row"><bdi translate="no">{ name }</bdi></th>
                            for deal in deals.clone() {
                                <td>{ entrant.score(deal).map_or("–".to_owned(), amount) }</td>
                            }
                        </tr>
                    }
                </table>
            </section>
        }
    }
}

/// The main button after `game`, which is `deal` of the match `played`, and the one beside it.
///
/// Whoever answers a deal goes on to the next, so that one link carries both scores.
pub(super) fn buttons(
    game_ui: &'static dyn ResultsUi,
    game: &SavedGame,
    played: &Match,
    deal: usize,
) -> (Html, Html) {
    let waiting = game.host().and_then(|host| deal_waiting(played, host));
    let next = waiting.unwrap_or(played.deals());
    let has_answer = played.entrants().iter().filter(|it| it.score(deal).is_some()).count() > 1;
    let goes_on = next < MOST_DEALS && (has_answer || waiting.is_some());
    let send = html! {
        <ShareButton {game_ui} record={game.record.clone()} saved={game.clone()} label="Send the link" primary={!goes_on} />
    };
    let next = html! {
        if next < MOST_DEALS {
            <LinkButton label="Next deal" href={deal_address(played, next)} primary={goes_on} />
        }
    };
    if goes_on { (next, send) } else { (send, next) }
}
