//! What Prizes adds to High Card's ending.

use super::super::{ending::hands_taken, new_game::new_game};
use crate::engine::high_card::{HighCard, PrizeTable, Settings};
use crate::engine::{Game, Verdict};
use crate::storage::SavedGame;
use crate::storage::results::tables::TableResults;
use crate::ui::components::{Button, prize};
use crate::ui::play::EndingProps;
use yew::prelude::*;

/// The prizes that you took, in order.
pub fn prizes_taken(game: &HighCard) -> Html {
    let taken = game.prizes().iter().zip(hands_taken(game)).filter(|(_, is_taken)| *is_taken);
    html! {
        <ol class="prize-row taken" aria-label="Your prizes">
            for (&coins, _) in taken {
                <li>{ prize(coins) }</li>
            }
        </ol>
    }
}

/// After a win against computers alone, the next table and the button that starts a game at it.
pub fn next_table(props: &EndingProps) -> Option<(PrizeTable, Html)> {
    let game: &HighCard = props.game.record.game().get()?;
    let is_won = game.outcome() == Some(Verdict::Won) && !props.game.has_friends();
    let table = game.settings().mode().table().filter(|_| is_won)?.next()?;
    let services = props.services.clone();
    let onclick = props.on_start.reform(move |()| {
        let game = new_game(&services, Settings::prizes((services.random)(), table), true);
        SavedGame { quick_start: true, ..game }
    });
    Some((table, html! { <Button label={format!("Play table {table}")} primary=true {onclick} /> }))
}

/// After a game at the last table against computers alone, the player's record there.
pub fn record_at_last_table(props: &EndingProps) -> Option<String> {
    let game: &HighCard = props.game.record.game().get()?;
    let table = game.settings().mode().table().filter(|table| table.next().is_none())?;
    let (played, won) = TableResults::of(&props.services.store, props.game.host()?).at(table);
    (won > 0 && !props.game.has_friends()).then(|| {
        format!(
            "You have won {won} of {played} at this table. Win more than 1 game in 4, and you are better than they are."
        )
    })
}
