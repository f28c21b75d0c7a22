//! The page of a puzzle. It finds the player's game of that puzzle, or makes one.

use super::{address, name_of};
use crate::browser::address::history_state;
use crate::engine::Setup;
use crate::engine::puzzle::course::course_deal;
use crate::engine::puzzle::found::found_deal;
use crate::engine::puzzle::generator::Generator;
use crate::engine::puzzle::{Deal, Origin, Settings};
use crate::storage::Slot;
use crate::storage::results::puzzles::{Solved, origin_of};
use crate::storage::{Listing, SavedGame};
use crate::ui::Query;
use crate::ui::components::DeadEnd;
use crate::ui::context::{AppContext, use_app};
use crate::ui::days::date_in;
use crate::ui::hooks::use_sliced;
use crate::ui::play::{ABANDONING, GamePageProps, SetupProps, use_game_page};
use yew::prelude::*;

#[component]
pub fn PuzzlePage(props: &GamePageProps) -> Html {
    let app = use_app();
    let query = use_memo((), |()| opening_query(&app, props));
    let page =
        use_game_page(&GamePageProps { query: (*query).clone(), ..props.clone() }, &|_| true);

    let start_page = |setup: SetupProps| match asked_for(&app, &setup.query) {
        _ if setup.query.is_empty() => props.start_page.emit(setup),
        _ if app
            .store
            .listing(setup.query.value("resume"))
            .is_some_and(|it| it.slot() == Slot::Puzzle) =>
        {
            Html::default()
        }
        Ok((origin, cards)) => html! { <Opening key={address(origin)} {origin} {cards} {setup} /> },
        Err(detail) => html! { <DeadEnd title="No such puzzle" {detail} /> },
    };
    let title = match page.game().and_then(|game| origin_of(&game.record.game().setup())) {
        Some(origin) if origin.date() == Some(app.today) => "Today’s puzzle".to_owned(),
        Some(origin) => name_of(origin),
        None => props.info.title.to_owned(),
    };
    page.view(title.into(), &start_page, ABANDONING)
}

/// The query that the page opens with: the game that this entry of the tab's history was showing, or
/// else the one asked for, or else today's puzzle.
fn opening_query(app: &AppContext, props: &GamePageProps) -> Query {
    let noted = history_state().and_then(|id| app.store.listing(&id));
    match noted.filter(|game| props.reloaded || game.seat_of(&app.player).is_some()) {
        Some(game) => Query::default().with("resume", &game.id),
        None if props.query.is_empty() => Query::default().with("date", &app.today),
        None => props.query.clone(),
    }
}

/// The puzzle that `query` names, and its position if the link carries one.
fn asked_for(app: &AppContext, query: &Query) -> Result<(Origin, Option<Deal>), String> {
    let twist = query.get("twist").map(str::parse).transpose();
    let origin = twist.and_then(|twist| match query.get("number").or(twist.map(|_| "1")) {
        Some(number) => Origin::parse_number(number).map(|number| Origin::numbered(twist, number)),
        None => date_in(app, query).map(Origin::Date),
    });
    let cards = query.get("cards").map(str::parse).transpose();
    let cards = cards.or(Err("The cards in this link can’t be read. It may be cut off."))?;
    Ok((origin.map_err(|why| why.to_string())?, cards))
}

#[derive(Properties, PartialEq)]
struct OpeningProps {
    origin: Origin,
    cards: Option<Deal>,
    setup: SetupProps,
}

/// Opens the puzzle of `origin` as soon as it has been found.
#[component]
fn Opening(&OpeningProps { origin, cards, ref setup }: &OpeningProps) -> Html {
    let (app, setup) = (use_app(), setup.clone());
    let deal = use_sliced(|| {
        let (known, mut generator) =
            (course_deal(origin).or(found_deal(origin)), Generator::new(origin));
        Box::new(move || known.or_else(|| generator.work()))
    });
    use_effect_with(deal.as_deref().copied(), move |&deal| {
        let Some(deal) = deal else { return };
        let wanted = Setup::from(Settings::new(origin, cards.unwrap_or(deal)));
        // A game that counts is the player's puzzle even if the generator has changed since.
        let is_wanted = |game: &Listing| game.setup == wanted || game.counts && cards.is_none();
        let stored = stored_games(&app, origin).into_iter().filter(is_wanted);
        let new = new_game(&app, origin, deal, cards);
        // Stored practice must not stand in the way of stars.
        match stored.filter(|game| game.counts || !new.counts).min_by_key(|game| !game.counts) {
            Some(game) => setup.on_resume.emit(game.id),
            None => setup.on_start.emit(new),
        }
    });
    html! { <p class="dealing" role="status">{ "Dealing…" }</p> }
}

/// The player's games of the puzzle of `origin`, the latest first.
fn stored_games(app: &AppContext, origin: Origin) -> Vec<Listing> {
    let mut games = app.store.listings();
    games.retain(|it| origin_of(&it.setup) == Some(origin) && it.seat_of(&app.player).is_some());
    games
}

/// A game of the puzzle whose real position is `deal`. A link's `cards` take its place, but if they
/// differ the game is practice. So is a puzzle that was solved before.
fn new_game(app: &AppContext, origin: Origin, deal: Deal, cards: Option<Deal>) -> SavedGame {
    let cards = cards.unwrap_or(deal);
    let counts = cards == deal && Solved::of(&app.store, &app.player).stars(origin) == 0;
    SavedGame { counts, ..app.new_game(Settings::new(origin, cards).into()) }
}
