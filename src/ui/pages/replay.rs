use crate::browser::address;
use crate::engine::{Game, Record};
use crate::storage::{SavedGame, Slot};
use crate::ui::components::{Button, Confirm, DeadEnd, LinkButton, More, Page};
use crate::ui::context::{AppContext, use_app};
use crate::ui::games::high_card::daily::{DealCheck, spoiler_warning, use_deal_check};
use crate::ui::play::{GameUi, Replay, ReviewPage, ShareButton, TableTools, host_name};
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

/// Loads the game that the query refers to.
///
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
    let missing =
        || ("No such game", "It has been deleted, or was played in another browser.".to_owned());
    let game = app.store.game(query.value("id")).ok_or_else(missing)?;
    Ok(Opened { record: game.record.clone(), hash: links::replay(&game.id), own: Some(game) })
}

/// A game of this device or from a link: its replay or, with `review`, its review.
#[component]
pub fn ReplayPage(props: &ReplayPageProps) -> Html {
    let (app, deleting) = (use_app(), use_state(|| false));
    let opened = use_memo((), |()| open(&app, props));
    let from_link = opened.as_ref().as_ref().ok().filter(|_| props.linked);
    let check = use_deal_check(from_link.map(|it| it.record.game().setup()).as_ref());
    let opened = match check {
        DealCheck::Failed(why) => Err((links::REFUSED, why.to_owned())),
        _ => opened.as_ref().as_ref().map_err(Clone::clone),
    };
    let Opened { record, own, hash } = match opened {
        Ok(opened) => opened,
        Err((title, detail)) => {
            return html! {
                <Page title="Replay">
                    <DeadEnd {title} {detail} />
                </Page>
            };
        }
    };
    let (setup, is_over) = (record.game().setup(), record.game().outcome().is_some());
    let (slot, id) = (Slot::of(&setup), own.as_ref().map(|game| game.id.clone()));
    let game_ui = games::ui_for(slot);
    let spoiler = spoiler_warning(&app, &setup)
        .or_else(|| games::puzzle::spoiler_warning(&app, &setup))
        .filter(|_| props.linked);
    let style = game_ui.review_style(&setup).filter(|_| is_over && spoiler.is_none());
    let wants_review = props.query.get("review").is_some();
    if let Some(style) = style.filter(|_| wants_review) {
        return html! {
            <Page title="Review" table=true>
                <ReviewPage
                    {style}
                    record={record.clone()}
                    saved={own.clone()}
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
    let name = own.as_ref().map_or("You", host_name).to_owned();
    let set_deleting = deleting.setter();
    let ask = Callback::from(move |asking| set_deleting.set(asking));
    let listing = own.as_ref().map(SavedGame::listing);
    // Only its players can delete a game, or anyone once they have all been removed.
    let keeper = listing.as_ref().map(|game| app.store.resuming_player(game).unwrap_or_default());
    let keeper = keeper.filter(|it| it.is(&app.player) || !it.is_active() || it.id().is_empty());
    let (can_delete, has_friends) =
        (keeper.is_some(), own.as_ref().is_some_and(SavedGame::has_friends));
    let on_answer = {
        ask.reform(move |yes| {
            if let Some(keeper) = keeper.as_ref().filter(|_| yes) {
                app.store.remove_from_history(keeper, listing.as_slice());
                address::replace("#/history");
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
                game_ui={game_ui as &dyn GameUi}
                record={record.clone()}
                {name}
                {start}
            >
                <p class="note">{ game_ui.describe(&setup) }</p>
                if style.is_some() {
                    <LinkButton label="Review" href={format!("{hash}&review=1")} />
                }
                // Links to an unfinished game are not offered, as its seed would reveal the coming
                // dice or cards.
                if is_over {
                    <ShareButton {game_ui} record={record.clone()} saved={own.clone()} />
                } else if let Some(id) = &id {
                    <LinkButton label="Continue this game" href={links::resume(slot, id)} />
                }
                if can_delete {
                    <div class="leave">
                        <More><Button label="Delete this game" onclick={ask.reform(|()| true)} /></More>
                    </div>
                }
            </Replay>
            if *deleting {
                <Confirm
                    question="Delete this game?"
                    detail={if has_friends { "It leaves your history for good. Friends who played it keep it, and any score that it earned stays." } else { "It leaves your history for good. Any score that it earned stays." }}
                    yes="Yes, delete"
                    {on_answer}
                />
            }
        </Page>
    }
}
