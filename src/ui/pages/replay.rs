use crate::browser::address;
use crate::engine::{Game, Record};
use crate::storage::{SavedGame, Slot};
use crate::ui::components::{Button, Confirm, DeadEnd, LinkButton, Page};
use crate::ui::context::{AppContext, use_app};
use crate::ui::play::{Replay, ReviewPage, SharePanel, TableTools};
use crate::ui::{Query, games, links};
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReplayPageProps {
    /// Whether the game is in the query itself, rather than stored under its id.
    pub linked: bool,
    pub query: Query,
}

struct Opened {
    record: Rc<Record>,
    /// The game, if it is one of this device's.
    own: Option<SavedGame>,
    /// The hash of its replay.
    hash: String,
}

/// # Errors
/// A headline and a reason, if there is no such game.
fn open(
    app: &AppContext,
    ReplayPageProps { linked, query }: &ReplayPageProps,
) -> Result<Opened, (&'static str, String)> {
    if *linked {
        let record = links::read_watch(query).map_err(|why| (links::REFUSED, why.to_string()))?;
        let hash = format!("#/watch?{}", query.only(&["game", "check"]));
        return Ok(Opened { record: Rc::new(record), own: None, hash });
    }
    let missing = || ("No such game", "It is not in this browser’s history.".to_owned());
    let game = app.store.game(query.value("id")).ok_or_else(missing)?;
    Ok(Opened { record: game.record.clone(), hash: links::replay(&game.id), own: Some(game) })
}

/// A game of this device or from a link: its replay or, with `review`, its review.
#[component]
pub fn ReplayPage(props: &ReplayPageProps) -> Html {
    let (app, deleting) = (use_app(), use_state(|| false));
    let opened = use_memo((), |()| open(&app, props));
    let Opened { record, own, hash } = match &*opened {
        Ok(opened) => opened,
        Err((title, detail)) => {
            return html! {
                <Page title="Replay">
                    <DeadEnd title={*title} detail={detail.clone()} />
                </Page>
            };
        }
    };
    let (setup, is_over) = (record.game().setup(), record.game().outcome().is_some());
    let (slot, id) = (Slot::of(&setup), own.as_ref().map(|game| game.id.clone()));
    let game_ui = games::at(slot);
    let spoiler = game_ui.spoiler(&app, &setup).filter(|_| props.linked);
    let style = game_ui.review_style(&setup).filter(|_| is_over && spoiler.is_none());
    let wants_review = props.query.get("review").is_some();
    if let Some(style) = style.filter(|_| wants_review) {
        return html! {
            <Page title="Review" table=true>
                <ReviewPage
                    {style}
                    record={record.clone()}
                    id={id.map(AttrValue::from)}
                    replay={hash.clone()}
                    query={props.query.clone()}
                />
            </Page>
        };
    }

    let start = if wants_review && spoiler.is_none() {
        usize::MAX
    } else {
        props.query.value("at").parse().unwrap_or(0)
    };
    let person = own.as_ref().and_then(|game| game.person.clone());
    let name = person.as_ref().map_or("You", |it| it.details()[0]).to_owned();
    let set_deleting = deleting.setter();
    let ask = Callback::from(move |asking| set_deleting.set(asking));
    let on_answer = {
        let id = id.clone().unwrap_or_default();
        ask.reform(move |yes| {
            if yes {
                app.store.delete(app.store.listing(&id).as_slice());
                address::go("#/history");
            }
            false
        })
    };
    html! {
        <Page title="Replay" table=true>
            <TableTools {slot} />
            if let Some(warning) = spoiler {
                <div class="notice">
                    <p>{ warning }</p>
                    <LinkButton
                        label="Play it first"
                        href={links::play(slot, &game_ui.deal(&setup))}
                    />
                </div>
            }
            <Replay
                {game_ui}
                record={record.clone()}
                {name}
                {start}
            >
                if style.is_some() {
                    <LinkButton label="Review" href={format!("{hash}&review=1")} />
                }
                // An unfinished game keeps its seed to itself.
                if is_over {
                    <SharePanel {game_ui} record={record.clone()} {person} own={own.is_some()} />
                } else if let Some(id) = &id {
                    <LinkButton label="Carry on with this game" href={links::resume(slot, id)} />
                }
                if id.is_some() {
                    <div class="leave">
                        <Button label="Delete this game" onclick={ask.reform(|()| true)} />
                    </div>
                }
            </Replay>
            if *deleting {
                <Confirm
                    question="Delete this game?"
                    detail="It leaves your history for good. Any score that it earned stays."
                    yes="Yes, delete"
                    {on_answer}
                />
            }
        </Page>
    }
}
