//! The state of a game's page, and what it opens on.

use super::GamePageProps;
use crate::browser::address;
use crate::storage::{Listing, SavedGame};
use crate::ui::context::AppContext;
use crate::ui::{Query, links};
use std::rc::Rc;
use yew::prelude::*;

/// What a game's page shows.
#[derive(Clone)]
pub enum Screen {
    /// The start page, with the values that a link fills in.
    Start(Query),
    /// The start page, with an offer to carry on with this game. The browser's Back button has led
    /// to it, but another game has replaced it since.
    Abandoned(SavedGame),
    Table(SavedGame),
    BadLink(links::LinkError),
}

pub struct PageState {
    pub screen: Screen,
    /// A game that would replace the one in progress, while the player is asked about that.
    pub replacement: Option<SavedGame>,
}

pub enum PageAction {
    ShowTable(SavedGame),
    ShowStartPage,
    AskToReplace(SavedGame),
    KeepGameInProgress,
}

impl Reducible for PageState {
    type Action = PageAction;

    fn reduce(self: Rc<Self>, action: PageAction) -> Rc<Self> {
        let (screen, replacement) = match action {
            PageAction::ShowTable(game) => (Screen::Table(game), None),
            PageAction::ShowStartPage => (Screen::Start(Query::default()), None),
            PageAction::AskToReplace(game) => (self.screen.clone(), Some(game)),
            PageAction::KeepGameInProgress => (self.screen.clone(), None),
        };
        Rc::new(Self { screen, replacement })
    }
}

/// The screen to show when the page opens. A stored game is resumed only if `is_current` accepts
/// it.
pub fn first_screen(
    app: &AppContext,
    props: &GamePageProps,
    is_current: &dyn Fn(&Listing) -> bool,
) -> Screen {
    if props.query.get("setup").is_some() {
        Screen::Start(Query::default())
    } else if props.query.is_empty() {
        screen_of_last_game(app, props, is_current).unwrap_or(Screen::Start(Query::default()))
    } else {
        match links::verify(&props.query, props.info.deal_params) {
            Ok(query) => {
                game_to_continue(app, props, &query).map_or(Screen::Start(query), Screen::Table)
            }
            Err(why) => Screen::BadLink(why),
        }
    }
}

/// The game that this entry of the tab's history was showing, or else the player's current game.
fn screen_of_last_game(
    app: &AppContext,
    props: &GamePageProps,
    is_current: &dyn Fn(&Listing) -> bool,
) -> Option<Screen> {
    let (store, slot) = (&app.store, props.info.slot);
    let noted = address::history_state()
        .and_then(|id| store.listing(&id))
        .filter(|game| game.slot() == slot);
    let noted = noted.filter(|game| props.reloaded || game.seat_of(&app.player).is_some());
    let listing = noted.or_else(|| store.current_game(slot, &app.player)).filter(is_current)?;
    let game = store.game(&listing.id)?;
    let is_abandoned = !game.is_over() && !store.is_current_game(&listing);
    Some(if is_abandoned && !props.reloaded {
        Screen::Abandoned(game)
    } else {
        Screen::Table(game)
    })
}

/// The game in progress, if `query` has `start=1` and would start one just like it.
fn game_to_continue(app: &AppContext, props: &GamePageProps, query: &Query) -> Option<SavedGame> {
    let game = app.store.in_progress(props.info.slot, &app.player)?;
    let (typed, seated) = (query.all("friend"), game.setup.friend_names());
    let is_seated = |(index, name): (usize, &&str)| {
        let player = game.seats.get(index + 1).and_then(|seat| seat.player.as_ref());
        seated[index] == *name || player.is_some_and(|it| it.details.is_called(name))
    };
    let is_asked_for = query.value("start") == "1"
        && query.agrees_with(&props.game_ui.deal(&game.setup), props.info.deal_params)
        && query.get("name").is_none_or(|name| name == game.setup.name())
        && typed.len() == seated.len()
        && typed.iter().enumerate().all(is_seated);
    is_asked_for.then(|| app.store.game(&game.id))?
}
