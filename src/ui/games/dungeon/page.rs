//! The dungeon's page. It finds the player's run in the dungeon that is asked for, or begins one.

use super::address;
use crate::engine::dungeon::route::DungeonSearch;
use crate::engine::dungeon::{Depth, Origin, Settings};
use crate::engine::{EntryError, parse_seed};
use crate::storage::results::runs::Runs;
use crate::storage::{Listing, SavedGame};
use crate::ui::Query;
use crate::ui::components::DeadEnd;
use crate::ui::context::{AppContext, use_app};
use crate::ui::days::date_in;
use crate::ui::hooks::use_sliced;
use crate::ui::play::{ABANDONING, GamePageProps, SetupProps, use_game_page};
use yew::prelude::*;

const ROUNDS_A_SLICE: usize = 4;

#[component]
pub fn DungeonPage(props: &GamePageProps) -> Html {
    let (app, page) = (use_app(), use_game_page(props, &|_| true));
    let asked = use_memo((), |()| asked_for(&app, &props.query));
    let start_page = |setup: SetupProps| match *asked {
        Ok(Some((origin, depth))) if !setup.query.is_empty() => {
            html! { <Opening key={address(origin, depth)} {origin} {depth} {setup} /> }
        }
        Err(why) if !setup.query.is_empty() => {
            html! { <DeadEnd title="No such dungeon" detail={why.to_string()} /> }
        }
        _ => props.start_page.emit(setup),
    };
    page.view(props.info.title.into(), &start_page, ABANDONING)
}

/// The dungeon that `query` names. With only `start=1` it is today's, until the player has been in that.
fn asked_for(app: &AppContext, query: &Query) -> Result<Option<(Origin, Depth)>, EntryError> {
    let seed = query.get("seed").map(parse_seed).transpose()?;
    let depth = query.get("depth").map(str::parse).transpose()?;
    let (runs, first) = (Runs::of(&app.store, &app.player), Depth::default());
    let daily = Origin::Date(date_in(app, query)?);
    Ok(Some(match (seed, depth) {
        _ if query.get("date").is_some() => (daily, first),
        (Some(seed), _) => (Origin::Seed(seed), depth.unwrap_or(first)),
        (_, None) if query.value("start") != "1" => return Ok(None),
        (_, None) if !runs.has_entered(daily, first) => (daily, first),
        _ => (Origin::Seed((app.random)()), depth.unwrap_or(runs.deepest())),
    }))
}

#[derive(Properties, PartialEq)]
struct OpeningProps {
    origin: Origin,
    depth: Depth,
    setup: SetupProps,
}

/// Opens the dungeon as soon as a way to win it has been found.
#[component]
fn Opening(&OpeningProps { origin, depth, ref setup }: &OpeningProps) -> Html {
    let (app, setup) = (use_app(), setup.clone());
    let found = use_sliced(|| {
        let mut search = DungeonSearch::new(origin, depth);
        // A timer waits 4 ms between slices, which is longer than one round of the search takes.
        Box::new(move || (0..ROUNDS_A_SLICE).find_map(|_| search.work()))
    });
    use_effect_with(found.as_deref().copied(), move |&found| {
        let Some(settings) = found else { return };
        let is_unfinished = |game: &Listing| {
            game.setup.get().is_some_and(|it: &Settings| it.with_retry(false) == settings)
                && game.verdict.is_none()
                && game.seat_of(&app.player).is_some()
        };
        let unfinished = app.store.listings().into_iter().find(is_unfinished);
        let game = unfinished.and_then(|it| app.store.game(&it.id)).unwrap_or_else(|| {
            let is_retry = Runs::of(&app.store, &app.player).has_entered(origin, depth);
            app.new_game(settings.with_retry(is_retry).into())
        });
        setup.on_start.emit(SavedGame { quick_start: true, ..game });
    });
    html! { <p class="dealing" role="status">{ "Opening the door…" }</p> }
}
