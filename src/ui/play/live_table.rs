//! The table of a game in progress. It connects a [`Session`] to the buttons, the timers and the
//! store.

use super::announcer::Announcer;
use super::confirmation::ask;
use super::{Action, Controls, GameUi, Position, Session, TableLayout, TableProps, host_name};
use crate::browser::{address, page};
use crate::storage::SavedGame;
use crate::storage::results::rivals::rivals_at;
use crate::ui::components::Button;
use crate::ui::context::use_app;
use crate::ui::hooks::{use_slices, use_store_changes, use_timer, use_window_event};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LiveTableProps {
    pub game_ui: &'static dyn GameUi,
    /// The game as it was when the table opened.
    pub game: SavedGame,
    /// Renders the screen that replaces the table when the game is over.
    pub game_over: Callback<GameOver, Html>,
    pub on_start: Callback<SavedGame>,
    pub on_leave: Callback<()>,
}

/// A game that has just ended, and the ways to go on from it.
#[derive(Clone, PartialEq)]
pub struct GameOver {
    pub game: SavedGame,
    pub position: Position,
    /// Starts a new game.
    pub on_start: Callback<SavedGame>,
    /// Leaves the table for the start page.
    pub on_leave: Callback<()>,
}

#[component]
pub fn LiveTable(props: &LiveTableProps) -> Html {
    let (app, game_ui) = (use_app(), props.game_ui);
    let handle = use_session(game_ui, &props.game, props.on_leave.clone());
    let on_action = use_memo((), |()| handle.callback(Session::act));
    let to_beat = use_memo((), |()| {
        let rivals = rivals_at(&app.store, props.game.host()?, &props.game.record.game().setup());
        rivals.into_iter().find(|rival| rival.answer.is_none())
    });
    let session = handle.session.borrow();
    let (game, position) = (session.saved(), session.position());

    // The game's id is saved in the history entry, so that a reload returns to this game.
    use_effect_with((game_ui.address(game), game.id.clone()), |(hash, id)| {
        address::rewrite(hash, id)
    });

    let screen = if session.is_over() {
        props.game_over.emit(GameOver {
            game: game.clone(),
            position: position.clone(),
            on_start: props.on_start.clone(),
            on_leave: props.on_leave.clone(),
        })
    } else {
        let controls = Some(Controls {
            on_action: &on_action,
            game,
            auto_play: session.auto_play(),
            hint: session.hint(),
            shown_cards: session.shown_cards(),
            to_beat: (*to_beat).as_ref(),
            is_teaching: session.is_teaching(),
        });
        let (name, show_odds) = (host_name(game), app.preferences.odds);
        let parts = game_ui.table(&TableProps { position, controls, name, show_odds });
        html! {
            <TableLayout position={position.clone()} {parts}>
                <div class="leave">
                    <Button label="Leave for now" onclick={&props.on_leave} />
                </div>
            </TableLayout>
        }
    };
    html! {
        <>
            { screen }
            <Announcer {game_ui} position={position.clone()} />
            if let Some(asked) = session.confirmation() {
                { ask(asked, handle.callback(Session::answer)) }
            }
        </>
    }
}

/// A session, and the means to render its component again.
///
/// This is not a reducer, because a session saves each move and holds a search that can't be cloned.
#[derive(Clone)]
struct SessionHandle {
    session: Rc<RefCell<Session>>,
    render: UseForceUpdateHandle,
}

impl SessionHandle {
    /// A callback that makes the `change`, and then renders.
    fn callback<In: 'static>(&self, change: fn(&mut Session, In)) -> Callback<In> {
        let Self { session, render } = self.clone();
        Callback::from(move |input| {
            change(&mut session.borrow_mut(), input);
            render.force_update();
        })
    }

    /// A callback that makes the `change`, and renders only if that returns `true`.
    fn rendering_if(&self, change: fn(&mut Session) -> bool) -> Callback<()> {
        let Self { session, render } = self.clone();
        Callback::from(move |()| {
            if change(&mut session.borrow_mut()) {
                render.force_update();
            }
        })
    }
}

/// A session for `game`, with its timers running. It calls `on_deleted` if the game is deleted.
#[hook]
fn use_session(
    game_ui: &'static dyn GameUi,
    game: &SavedGame,
    on_deleted: Callback<()>,
) -> SessionHandle {
    let app = use_app();
    let handle = SessionHandle {
        session: use_mut_ref(|| Session::new(app.services.clone(), game_ui, game.clone())),
        render: use_force_update(),
    };
    let session = handle.session.borrow();

    let tick = handle.callback(|session, ()| session.tick());
    use_timer(session.next_tick_ms(), session.position().cursor(), tick);
    use_slices(session.is_searching(), handle.rendering_if(Session::search_slice));

    // The store also notifies us of the session's own saves, while the session is still mutably
    // borrowed. So `catch_up` is deferred to a microtask.
    let catch_up = handle.rendering_if(Session::catch_up);
    let catch_up_soon = Callback::from(move |()| {
        let catch_up = catch_up.clone();
        yew::platform::spawn_local(async move { catch_up.emit(()) });
    });
    use_store_changes(&app.store, catch_up_soon);
    use_effect_with(session.is_deleted(), move |&is_deleted| {
        if is_deleted {
            on_deleted.emit(());
        }
    });

    // After a switch to another app, someone else may be holding the phone.
    let hide_cards = handle.callback(|session, _| {
        if page::document().is_some_and(|document| document.hidden()) {
            session.act(Action::HideCards);
        }
    });
    use_window_event("visibilitychange", hide_cards);

    let shared = handle.session.clone();
    use_effect_with(app.preferences.pace, move |&pace| shared.borrow_mut().set_pace(pace));
    let shared = handle.session.clone();
    use_effect_with((), move |()| move || shared.borrow().leave());

    drop(session);
    handle
}
