use crate::browser::clock;
use crate::storage::{Listing, Player};
use crate::ui::context::AppContext;
use crate::ui::play::Summary;
use crate::ui::{games, links};
use yew::prelude::*;

/// What the list says of `game`: a link to its table or its replay, its result and, if `named`, whose it is.
pub fn cells(app: &AppContext, game: &Listing, summary: &Summary, named: bool) -> Html {
    let (slot, game_ui) = (game.slot(), games::ui_for(game.slot()));
    let (status, href) = match (game.verdict, summary.result.as_deref()) {
        (Some(_), result) => (result.unwrap_or_default(), links::replay(&game.id)),
        _ if app.store.is_current_game(game) => ("In progress", links::resume(slot, &game.id)),
        (None, Some(status)) => (status, links::resume(slot, &game.id)),
        (None, None) => ("Not finished", links::replay(&game.id)),
    };
    let owners = named.then(|| {
        let names: Vec<_> = game.players().map(Player::first_name).collect();
        if names.is_empty() { "A removed player".to_owned() } else { names.join(", ") }
    });
    html! {
        <>
            <td>
                <a key={game.id.as_str()} {href}>
                    <span class="strong">{ game_ui.short_name(&game.setup) }</span>
                    <span class="note">
                        { clock::day_name(clock::local_date(game.played)) }
                        if let Some(owners) = owners {
                            { " · " }
                            <bdi translate="no">
                                { owners }
                            </bdi>
                        }
                    </span>
                </a>
            </td>
            <td>
                <span class="strong">{ status }</span>
                <span class="note">
                    { &summary.figures }
                    { game.standing.hinted.then_some(", with hints") }
                </span>
            </td>
        </>
    }
}
