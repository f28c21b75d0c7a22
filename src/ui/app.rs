use super::components::{DeadEnd, Page};
use super::context::{AppContext, Services};
use super::hooks::{use_other_tabs, use_store_changes, use_window_event};
use super::lazy::mark_if_ready;
use super::pages::{Lobby, Notices};
use super::{Query, Route, parts};
use crate::browser::{address, focus, input_lock, keys, page};
use crate::storage::{Preferences, tidy};
use std::rc::Rc;
use yew::prelude::*;

/// The props of the root component.
#[derive(Properties, PartialEq)]
pub struct AppProps {
    /// Storage, a clock and entropy.
    pub services: Services,
}

/// One navigation to a URL.
#[derive(Properties, PartialEq, Clone)]
struct Visit {
    /// The number of navigations since the document loaded. It is the page's `key`, so each
    /// navigation resets the page's state.
    number: usize,
    hash: String,
    route: Route,
    query: Query,
}

impl Visit {
    fn here(number: usize) -> Self {
        let hash = address::hash();
        let (route, query) = Route::parse(&hash);
        Self { number, hash, route, query }
    }
}

/// Why the URL is read again.
enum Cause {
    Navigation,
    /// The app has begun to listen. A link may have been followed since its first render.
    Listening,
}

impl Reducible for Visit {
    type Action = Cause;

    fn reduce(self: Rc<Self>, cause: Cause) -> Rc<Self> {
        match cause {
            Cause::Listening if self.hash == address::hash() => self,
            _ => Rc::new(Self::here(self.number + 1)),
        }
    }
}

/// The root component. It follows the URL's hash, provides the context, and renders the page.
#[component]
pub fn App(AppProps { services }: &AppProps) -> Html {
    let visit = use_reducer(|| Visit::here(0));
    let render = use_force_update();
    let render = use_callback((), move |(), ()| render.force_update());
    use_store_changes(&services.store, render.clone());
    use_other_tabs(services.store.clone());
    let context = AppContext {
        services: services.clone(),
        preferences: services.store.preferences(),
        player: services.store.player(),
        today: services.local_date(),
        check_date: render.clone(),
    };

    // Unlike hashchange, popstate also fires between two history entries that have the same URL.
    let read_url = visit.dispatcher().to_callback();
    use_window_event("popstate", read_url.reform(|_| Cause::Navigation));
    use_effect_with((), move |()| read_url.emit(Cause::Listening));
    // The date may have changed while the page was not being looked at.
    use_window_event("visibilitychange", render.reform(drop));
    use_window_event("focus", render.reform(drop));

    use_effect_with((), |()| {
        let input = (input_lock::install(), keys::install(), focus::install());
        move || drop(input)
    });
    use_effect_with(context.preferences, apply_to_styles);
    let store = services.store.clone();
    use_effect_with(visit.number, move |_| {
        tidy(&store);
        mark_if_ready();
        focus::go_to_next_step();
    });
    use_effect_with((), |()| yew::platform::spawn_local(parts::load_all()));

    html! {
        <ContextProvider<AppContext> {context}>
            <Notices />
            <CurrentPage key={visit.number} ..(*visit).clone() />
        </ContextProvider<AppContext>>
    }
}

#[component]
fn CurrentPage(visit: &Visit) -> Html {
    match visit.route {
        Route::Lobby => html! { <Lobby player_dialog={parts::player_dialog} /> },
        Route::Rules => html! { <Page title="Rules" /> },
        Route::Unknown => html! {
            <Page title="No such page">
                <DeadEnd title="This page doesn’t exist" detail="Parlour has no page at this address." />
            </Page>
        },
        route => {
            parts::page(route, visit.query.clone(), visit.number == 0 && address::was_reloaded())
        }
    }
}

/// Sets attributes on `<html>` for the preferences that the style sheets use.
fn apply_to_styles(preferences: &Preferences) {
    let switch = |on| if on { "on" } else { "off" };
    page::set_root_attribute("data-theme", preferences.theme.word());
    page::set_root_attribute("data-pace", preferences.pace.word());
    page::set_root_attribute("data-four-colours", switch(preferences.four_colours));
    page::set_root_attribute("data-shortcuts", switch(preferences.shortcuts));
}
