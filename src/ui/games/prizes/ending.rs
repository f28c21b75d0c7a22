//! What Prizes adds to High Card's ending.

use crate::engine::high_card::{HighCard, PrizeTable, Settings};
use crate::engine::{Game, Verdict};
use crate::storage::SavedGame;
use crate::storage::results::tables::TableResults;
use crate::ui::components::Button;
use crate::ui::games::high_card::{ending::Extras, new_game::new_game, rematch, top_five::TopFive};
use crate::ui::play::{Celebration, EndingProps};
use yew::prelude::*;

pub fn extras(props: &EndingProps) -> Extras {
    let next = next_table(props);
    let again = props.play_again(next.is_none(), rematch);
    let details = html! {
        <>
            if let Some((table, _)) = next {
                <p class="odds">{ format!("Next, at table {table}: {}.", super::names(table)) }</p>
            }
            if let Some(record) = record_at_last_table(props) {
                <p class="odds">{ record }</p>
            }
            <TopFive game={props.game.clone()} />
        </>
    };
    let celebration =
        if opens_a_table(props) == Some(true) { Celebration::Great } else { Celebration::Earned };
    let (primary, secondary) = match next {
        Some((_, button)) => (button, again),
        None => (again, html! { <Button label="Other tables" onclick={props.on_leave} /> }),
    };
    Extras { details, celebration, primary, secondary }
}

/// Whether this is the player's first win at its table.
fn opens_a_table(props: &EndingProps) -> Option<bool> {
    let table = props.game.record.game().get::<HighCard>()?.settings().mode().table()?;
    let (_, won) = TableResults::of(&props.services.store, props.game.host()?).at(table);
    Some(won == 1 && !props.game.has_friends())
}

/// After a win against computers alone, the next table and the button that starts a game at it.
fn next_table(props: &EndingProps) -> Option<(PrizeTable, Html)> {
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
fn record_at_last_table(props: &EndingProps) -> Option<String> {
    let game: &HighCard = props.game.record.game().get()?;
    let table = game.settings().mode().table().filter(|table| table.next().is_none())?;
    let (played, won) = TableResults::of(&props.services.store, props.game.host()?).at(table);
    (won > 0 && !props.game.has_friends()).then(|| {
        format!(
            "You have won {won} of {played} at this table. Win more than 1 game in 4, and you are better than they are."
        )
    })
}
