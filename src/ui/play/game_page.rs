use super::SetupProps;
use super::live::Live;
use crate::browser::page;
use crate::storage::{SavedGame, Slot, Store};
use crate::ui::caesar::CaesarSetup;
use crate::ui::env::{Services, use_env};
use crate::ui::high_card::{DailyFoyer, HighCardFoyer};
use crate::ui::hooks::use_model;
use crate::ui::point_match::PointMatchSetup;
use crate::ui::widgets::{Confirm, all, button, group, line};
use crate::ui::{Query, words};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct GamePageProps {
    pub slot: Slot,
    pub query: Query,
}

struct Seating {
    query: Query,
    /// The game at the table, or `None` while the set-up shows.
    playing: Option<SavedGame>,
    /// A new game that waits for leave to replace the one in progress.
    waiting: Option<SavedGame>,
}

impl Seating {
    /// A link opens the set-up. Otherwise a tab comes back to its own game, or to the table's.
    fn arrive(services: &Services, slot: Slot, query: &Query) -> Self {
        let store = &services.store;
        let game = |id: &str| store.game(id).filter(|game| game.summary().slot == slot);
        let mut seating = Self {
            query: query.clone(),
            playing: None,
            waiting: None,
        };
        if let Some(abandoned) = query.get("resume").and_then(game) {
            seating.sit(slot, None);
            seating.start(store, abandoned);
        } else if query.is_empty() {
            let own = page::note().and_then(|id| game(&id));
            seating.sit(slot, own.or_else(|| game(&services.on_table(slot)?.id)));
        }
        seating
    }

    fn sit(&mut self, slot: Slot, game: Option<SavedGame>) {
        // With the query gone, a reload comes back to the table rather than to the set-up.
        page::rewrite_hash(
            &["#/", slot.word()].concat(),
            game.as_ref().map_or("", |game| &game.id),
        );
        page::scroll_to_top();
        (self.query, self.playing) = (Query::default(), game);
    }

    /// Begins `game`, or asks first if another is in progress.
    fn start(&mut self, store: &Store, game: SavedGame) {
        match store.in_progress(game.summary().slot) {
            Some(live) if live.id != game.id => self.waiting = Some(game),
            _ => self.begin(store, game),
        }
    }

    fn begin(&mut self, store: &Store, game: SavedGame) {
        store.begin(&game);
        page::ask_to_keep_storage();
        self.sit(game.summary().slot, Some(game));
    }
}

/// A game's page: the table if a game is in progress, and otherwise the set-up.
#[function_component]
pub fn GamePage(&GamePageProps { slot, ref query }: &GamePageProps) -> Html {
    let env = use_env();
    let model = use_model(|| Seating::arrive(&env, slot, query));
    let store = env.store.clone();
    let on_start = model.callback(move |seating, game| seating.start(&store, game));
    let store = env.store.clone();
    let answer = model.callback(move |seating, yes| {
        if let Some(game) = seating.waiting.take().filter(|_| yes) {
            seating.begin(&store, game);
        }
    });
    let seating = model.get();
    let content = if let Some(game) = seating.playing.clone() {
        let on_leave = model.callback(move |seating, ()| seating.sit(slot, None));
        let key = game.id.clone();
        html! { <Live {key} {game} {on_start} {on_leave} /> }
    } else {
        let offer = env.store.in_progress(slot).map(|live| {
            let (store, id) = (env.store.clone(), live.id.clone());
            let resume = model.callback(move |seating, ()| seating.sit(slot, store.game(&id)));
            let text = line("", &format!("In progress: {}.", words::listing(&live)));
            group("notice", all([text, button("Continue it", resume)]))
        });
        let query = seating.query.clone();
        all([
            offer.unwrap_or_default(),
            setup(slot, SetupProps { query, on_start }),
        ])
    };
    html! {
        <>
            {content}
            if seating.waiting.is_some() {
                <Confirm
                    question="Start another game?"
                    detail="The one in progress will be kept in your history as abandoned."
                    yes="Yes, start another"
                    {answer}
                />
            }
        </>
    }
}

fn setup(slot: Slot, props: SetupProps) -> Html {
    match slot {
        Slot::Caesar => html! { <CaesarSetup ..props /> },
        Slot::PointMatch => html! { <PointMatchSetup ..props /> },
        Slot::HighCard => html! { <HighCardFoyer ..props /> },
        Slot::Daily => html! { <DailyFoyer ..props /> },
    }
}
