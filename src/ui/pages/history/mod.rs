//! Every game played here, newest first.

mod game_file;
mod records;
mod row;

use super::stored::use_stored;
use crate::browser::page;
use crate::storage::Slot;
use crate::ui::env::use_env;
use crate::ui::hooks::use_model;
use crate::ui::widgets::{Grid, all, group, line, link, toggle};
use records::{best_sitting, tallies};
use row::cells;
use yew::prelude::*;

const FILTERS: [(&str, Option<Slot>); 5] = [
    ("All", None),
    ("Cube Caesar", Some(Slot::Caesar)),
    ("Point Match", Some(Slot::PointMatch)),
    ("High Card", Some(Slot::HighCard)),
    ("Daily", Some(Slot::Daily)),
];

struct Browsing {
    filter: usize,
    file_fault: String,
}

#[derive(Properties, PartialEq)]
pub struct HistoryProps {
    /// The game that the list starts filtered to.
    pub only: Option<Slot>,
}

#[function_component]
pub fn History(props: &HistoryProps) -> Html {
    let env = use_env();
    // Newest first.
    let games =
        use_stored(|| crate::order::sorted(env.store.listings(), |game| (!game.started, 0)));
    let model = use_model(|| Browsing {
        filter: props.only.map_or(0, |slot| slot as usize + 1),
        file_fault: String::new(),
    });
    let state = model.get();
    let wanted = |slot| FILTERS[state.filter].1.is_none_or(|only| only == slot);
    let listed: Vec<usize> = (0..games.len())
        .filter(|&at| wanted(games[at].summary.slot))
        .collect();
    let filter = |index: usize| {
        let show = model.callback(move |state, ()| {
            state.filter = index;
            // In the address, the filter is still there after a replay and Back.
            let game = FILTERS[index].1.map_or("all", Slot::word);
            page::rewrite_hash(&["#/history?game=", game].concat(), "");
        });
        toggle(FILTERS[index].0, index == state.filter, show)
    };
    let tallies = tallies(
        &mut listed
            .iter()
            .rev()
            .filter_map(|&at| games[at].summary.verdict),
    );
    let best = wanted(Slot::PointMatch).then(|| best_sitting(&env.store, &games));
    let (rows, store) = (listed.len(), env.store.clone());
    let row = Callback::from(move |index: usize| cells(&store, &games[listed[index]]));
    let head = ["Game", "Result"].map(Html::from).to_vec();
    let list = match rows {
        0 => all([
            line("", "No games yet. Every one you play is kept here."),
            link("Find a table", "#/"),
        ]),
        _ => html! { <Grid key={state.filter} name="Games" {head} {rows} {row} page_rows={15} /> },
    };
    let side = all([
        best.flatten().unwrap_or_default(),
        game_file::opener(
            &state.file_fault,
            model.callback(|state, why| state.file_fault = why),
        ),
    ]);
    all([
        group("row", (0..FILTERS.len()).map(filter).collect()),
        tallies,
        group(
            "columns",
            all([group("panel games", list), group("side", side)]),
        ),
    ])
}
