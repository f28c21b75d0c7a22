use super::announcer::Announcer;
use super::comparison::score_to_beat;
use super::finished::Finished;
use super::{Controls, GameUi, Session, TableProps};
use crate::browser::address;
use crate::storage::SavedGame;
use crate::ui::components::{Button, Confirm};
use crate::ui::context::use_app;
use crate::ui::hooks::{use_guard, use_slices, use_store_changes, use_timer};
use std::{cell::RefCell, rc::Rc};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LiveProps {
    pub game_ui: &'static dyn GameUi,
    /// The game as it stood when the table opened.
    pub game: SavedGame,
    pub on_start: Callback<SavedGame>,
    /// Leaves the table for its set-up.
    pub on_leave: Callback<()>,
}

/// The session, which is changed in place because it may hold a search in progress.
#[derive(Clone)]
struct SessionHandle {
    session: Rc<RefCell<Session>>,
    render: UseForceUpdateHandle,
}

impl SessionHandle {
    /// A callback that makes the `change`, and draws the table again.
    fn callback<In: 'static>(&self, change: fn(&mut Session, In)) -> Callback<In> {
        let Self { session, render } = self.clone();
        Callback::from(move |input| {
            change(&mut session.borrow_mut(), input);
            render.force_update();
        })
    }
}

/// A table with someone playing at it. It joins a [`Session`] to presses, timers and other tabs.
#[component]
pub fn Live(props: &LiveProps) -> Html {
    let (app, game_ui) = (use_app(), props.game_ui);
    let handle = SessionHandle {
        session: use_mut_ref(|| Session::new(app.services.clone(), game_ui, props.game.clone())),
        render: use_force_update(),
    };
    let session = handle.session.borrow();
    let (game, position) = (session.saved(), session.position());

    // The same callback at every render lets the table's components pass over unchanged props.
    let on_action = use_memo((), |()| handle.callback(Session::act));
    use_timer(
        session.next_tick_ms(),
        position.cursor(),
        handle.callback(|session, ()| session.tick()),
    );
    use_guard(session.guard(), handle.callback(|session, ()| session.lift_guard()));
    use_slices(session.is_thinking(), think(handle.clone()));
    use_store_changes(&app.store, follow_store(handle.clone()));
    let on_leave = props.on_leave.clone();
    use_effect_with(session.is_deleted(), move |&is_deleted| {
        if is_deleted {
            on_leave.emit(());
        }
    });
    let paced = handle.session.clone();
    use_effect_with(app.preferences.pace, move |&pace| paced.borrow_mut().set_pace(pace));
    // With its query gone and its game noted, the address leads a reload back to this table.
    use_effect_with(game.id.clone(), move |id| {
        address::rewrite(&format!("#/{}", game_ui.slot().0), id);
    });
    let left = handle.session.clone();
    use_effect_with((), move |()| move || left.borrow().leave());

    let to_beat = use_memo((), |()| score_to_beat(game_ui, &app.store, game).map(AttrValue::from));
    let given = TableProps {
        name: game.host.as_ref().map_or("You", |it| it.given_name()).to_owned().into(),
        remark: (*to_beat).clone().or(game_ui.remark(&app, game).map(AttrValue::from)),
        guarded: session.guard().is_some(),
        ..TableProps::showing(position.clone())
    };
    html! {
        <>
            if session.is_over() {
                <Finished
                    {game_ui}
                    {given}
                    game={game.clone()}
                    on_start={&props.on_start}
                    on_leave={&props.on_leave}
                />
            } else {
                { game_ui.table(TableProps {
                    controls: Some(Controls {
                        on_action: (*on_action).clone(),
                        auto_play: session.auto_play(),
                        hint: session.hint().cloned(),
                        teaching: session.is_teaching(),
                    }),
                    panels: html! { <div class="leave"><Button label="New game" onclick={&props.on_leave} /></div> },
                    ..given
                }) }
            }
            <Announcer {game_ui} position={position.clone()} />
            if let Some(asked) = session.confirmation() {
                <Confirm
                    question={asked.question}
                    detail={asked.detail}
                    yes={asked.yes}
                    on_answer={handle.callback(Session::answer)}
                />
            }
        </>
    }
}

/// One slice of thinking, after which the table is drawn only if there is news.
fn think(SessionHandle { session, render }: SessionHandle) -> Callback<()> {
    Callback::from(move |()| {
        if session.borrow_mut().think() {
            render.force_update();
        }
    })
}

/// Has the session catch up with a change to the store, once the operation that made it is over.
fn follow_store(handle: SessionHandle) -> Callback<()> {
    Callback::from(move |()| {
        let SessionHandle { session, render } = handle.clone();
        yew::platform::spawn_local(async move {
            if session.borrow_mut().catch_up() {
                render.force_update();
            }
        });
    })
}
