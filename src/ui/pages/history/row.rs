use crate::browser::clock;
use crate::storage::Listing;
use crate::ui::context::AppContext;
use crate::ui::{games, links};
use yew::prelude::*;

/// What the list says of `game`: a link to its table or its replay, its result and, if `named`, whose it is.
pub fn cells(app: &AppContext, game: &Listing, named: bool) -> Html {
    let (slot, game_ui) = (game.slot(), games::at(game.slot()));
    let (status, href) = match game.verdict {
        Some(_) => (game_ui.result(game).0, links::replay(&game.id)),
        None if app.store.is_on_table(slot, &game.owner, &game.id) => {
            ("In progress".to_owned(), links::resume(slot, &game.id))
        }
        None => ("Abandoned".to_owned(), links::replay(&game.id)),
    };
    let owner = named.then(|| app.store.owner(&game.owner).person.or(game.person.clone()));
    html! {
        <>
            <td>
                <a key={game.id.as_str()} {href}>
                    <span class="strong">{ game_ui.describe(&game.setup) }</span>
                    <span class="note">
                        { clock::moment_name(game.played) }
                        if let Some(owner) = owner {
                            { " · " }
                            <bdi translate="no">
                                { owner.as_ref().map_or("Guest", |it| it.details()[0]) }
                            </bdi>
                        }
                    </span>
                </a>
            </td>
            <td>
                <span class="strong">{ status }</span>
                <span class="note">
                    { game_ui.figures(game) }
                    { game.standing.hinted.then_some(", with hints") }
                </span>
            </td>
        </>
    }
}
