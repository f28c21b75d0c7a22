use super::env::{Env, Services};
use super::hooks::use_model;
use super::notices::notices;
use super::pages::{History, Scoreboard, Settings, lobby};
use super::play::{GamePage, ReplayPage};
use super::widgets::dead_end;
use super::{Query, Route, links};
use crate::browser::{input, page};
use crate::storage::{Preferences, Slot};
use yew::prelude::*;

/// What the app runs on.
#[derive(Properties, PartialEq)]
pub struct AppProps {
    /// Storage, a clock and entropy.
    pub services: Services,
}

/// One arrival at an address. Its number keys the page, so each arrival starts afresh.
struct Visit {
    number: usize,
    route: Route,
    query: Query,
}

impl Visit {
    fn here(number: usize) -> Self {
        let (route, query) = Route::parse(&page::hash());
        Self {
            number,
            route,
            query,
        }
    }
}

/// The root: follows the hash, provides the context, and shows the page.
#[function_component]
pub fn App(AppProps { services }: &AppProps) -> Html {
    let visit = use_model(|| Visit::here(0));
    // Storage reports trouble in the middle of a render, so this must borrow nothing.
    let render = use_force_update();
    let refresh = (*use_memo((), |()| Callback::from(move |()| render.force_update()))).clone();
    {
        let arrive = visit.callback(|visit, ()| *visit = Visit::here(visit.number + 1));
        let (store, refresh, on_trouble) = (&services.store, refresh.clone(), refresh.clone());
        use_memo((), |()| {
            store.watch(Box::new(move || on_trouble.emit(())));
            (
                input::install(),
                page::listen("hashchange", Box::new(move |_| arrive.emit(()))),
                page::listen("storage", Box::new(move |_| refresh.emit(()))),
            )
        });
    }
    let visit = visit.get();
    let env = Env {
        services: services.clone(),
        preferences: services.store.preferences(),
        refresh,
    };
    use_effect_with(env.preferences, apply);
    let route = visit.route;
    use_effect_with(visit.number, move |_| announce(route));

    let content = content(&env, &visit);
    let notices = notices(&env);
    html! {
        <ContextProvider<Env> context={env}>
            {notices}
            <div class={if route.has_felt() { "page" } else { "page narrow" }} key={visit.number}>
                if !matches!(route, Route::Lobby | Route::Rules) {
                    <h1 class={route.has_felt().then_some("unseen")} tabindex="-1">{route.title()}</h1>
                }
                {content}
            </div>
        </ContextProvider<Env>>
    }
}

fn content(env: &Env, visit: &Visit) -> Html {
    let query = visit.query.clone();
    match visit.route {
        Route::Lobby => lobby(env),
        Route::Rules => Html::default(),
        Route::Game(slot) => match links::verify(&query) {
            Ok(()) => html! { <GamePage {slot} {query} /> },
            Err(why) => dead_end("This link can’t be opened", &why.to_string()),
        },
        Route::History => html! { <History only={query.get("game").and_then(Slot::named)} /> },
        Route::Scoreboard => html! { <Scoreboard /> },
        Route::Settings => html! { <Settings /> },
        Route::Replay | Route::Watch => {
            html! { <ReplayPage linked={visit.route == Route::Watch} {query} /> }
        }
        Route::Unknown => dead_end("Nobody plays here", "Parlour has no page at this address."),
    }
}

/// Hands to the style sheets the preferences that they act on.
fn apply(preferences: &Preferences) {
    let switch = |on| if on { "on" } else { "off" };
    page::mark("data-theme", preferences.theme.word());
    page::mark("data-pace", preferences.pace.word());
    page::mark("data-four-colours", switch(preferences.four_colours));
    page::mark("data-shortcuts", switch(preferences.shortcuts));
}

/// Tells the parts of the document outside the app which page this is.
fn announce(route: Route) {
    page::mark("data-state", "ready");
    if let Some(document) = page::document() {
        document.set_title(&match route.title() {
            "" => "Parlour".to_owned(),
            title => format!("{title} · Parlour"),
        });
    }
    if let Some(label) = page::find("#where") {
        label.set_text_content(route.has_felt().then(|| route.title()));
    }
    page::focus_next_step();
}
