use crate::browser::page;
use crate::engine::{AnyGame, Money, Verdict};
use crate::storage::{Listing, Slot, Store, Summary, decode_text};
use crate::ui::env::use_env;
use crate::ui::hooks::use_model;
use crate::ui::point_match::money_chart;
use crate::ui::widgets::{Button, Grid, all, file_button, group, line, link, panel, span};
use crate::ui::words::{self, count};
use crate::ui::{Route, links};
use std::rc::Rc;
use yew::prelude::*;

const FILTERS: [(&str, Option<Slot>); 5] = [
    ("All", None),
    ("Cube Caesar", Some(Slot::Caesar)),
    ("Point Match", Some(Slot::PointMatch)),
    ("High Card", Some(Slot::HighCard)),
    ("Daily", Some(Slot::Daily)),
];

struct Browsing {
    /// Newest first.
    games: Rc<Vec<Listing>>,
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
    let model = use_model(|| Browsing {
        games: Rc::new(crate::order::sorted(env.store.listings(), |game| {
            (!game.started, 0)
        })),
        filter: props.only.map_or(0, |slot| slot as usize + 1),
        file_fault: String::new(),
    });
    let state = model.get();
    let wanted = |slot| FILTERS[state.filter].1.is_none_or(|only| only == slot);
    let games = state.games.clone();
    let listed: Vec<usize> = (0..games.len())
        .filter(|&at| wanted(games[at].summary.slot))
        .collect();
    let filter = |index: usize| {
        let pressed = Some(index == state.filter);
        let filter = Button {
            label: FILTERS[index].0,
            class: "button",
            pressed,
            ..Button::default()
        };
        filter.on(model.callback(move |state, ()| {
            state.filter = index;
            // In the address, the filter is still there after a replay and Back.
            let game = FILTERS[index].1.map_or("all", Slot::word);
            page::rewrite_hash(&["#/history?game=", game].concat());
        }))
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
    let open =
        model.callback(|state, file| state.file_fault = open_game(file).err().unwrap_or_default());
    let from_file = all([
        line("note", "A game too long for a link comes as a file."),
        file_button("Open a game file", links::LONGEST_RECORD * 2, open),
        html! { <p class="fault" role="alert">{&state.file_fault}</p> },
    ]);
    let side = all([
        best.flatten().unwrap_or_default(),
        panel("From a friend", from_file),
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

/// Wins, losses and streaks over `verdicts`, oldest first. Breaking even ends no streak.
fn tallies(verdicts: &mut dyn Iterator<Item = Verdict>) -> Html {
    let (mut won, mut lost, mut streak, mut longest) = (0_usize, 0, 0, 0);
    for verdict in verdicts {
        match verdict {
            Verdict::Won => (won, streak) = (won + 1, streak + 1),
            Verdict::Lost => (lost, streak) = (lost + 1, 0),
            Verdict::Even => {}
        }
        longest = streak.max(longest);
    }
    let tally = |(figure, name): (usize, &str)| {
        group(
            "panel",
            all([span("figure", &figure.to_string()), span("note", name)]),
        )
    };
    let tallies = [
        (won, " won"),
        (lost, " lost"),
        (streak, " current streak"),
        (longest, " longest streak"),
    ];
    group("tallies", tallies.into_iter().map(tally).collect())
}

fn best_sitting(store: &Store, games: &[Listing]) -> Option<Html> {
    let finished =
        |game: &&Listing| game.summary.slot == Slot::PointMatch && game.summary.verdict.is_some();
    let best = games
        .iter()
        .filter(finished)
        .max_by_key(|game| game.summary.score)?;
    let saved = store.game(&best.id)?;
    let AnyGame::PointMatch(sitting) = saved.record.game() else {
        return None;
    };
    let replay = link("Replay it", &format!("#/replay?id={}", best.id));
    let title = format!("Your best sitting: {}", sitting.money());
    Some(panel(&title, all([money_chart(sitting), replay])))
}

fn cells(store: &Store, game: &Listing) -> Vec<Html> {
    let Summary {
        slot,
        verdict,
        progress,
        score,
        hinted,
        ..
    } = game.summary;
    let live = verdict.is_none() && store.live_id(slot).as_ref() == Some(&game.id);
    let href = match live {
        true => ["#/", slot.word()].concat(),
        false => format!("#/replay?id={}", game.id),
    };
    let title = words::listing(game);
    let status = match verdict {
        Some(Verdict::Won) => "Won",
        Some(Verdict::Lost) => "Lost",
        Some(Verdict::Even) => "Even",
        None if live => "In progress",
        None => "Abandoned",
    };
    let figures = match slot {
        Slot::Caesar => count(progress as usize, "round"),
        Slot::PointMatch => format!(
            "{} after {}",
            Money::new(score),
            count(progress as usize, "game")
        ),
        Slot::HighCard | Slot::Daily => count(score as usize, "hand"),
    };
    let figures = figures + if hinted { ", with hints" } else { "" };
    vec![
        html! { <a {href}>{span("strong", &title)}{span("note", &words::moment(game.started))}</a> },
        all([span("strong", status), span("note", &figures)]),
    ]
}

/// Goes to the game in a file, which holds a link too long to send as one.
fn open_game(file: Option<Vec<u8>>) -> Result<(), String> {
    let refused = |why: &str| format!("This file can’t be opened. {why}");
    let text = decode_text(&file.ok_or_else(|| refused("It is larger than the limit of 4 MB."))?);
    let text: String = text.split_ascii_whitespace().collect();
    let hash = text.find('#').map_or("", |start| &text[start..]);
    let (Route::Watch, query) = Route::parse(hash) else {
        return Err(refused(
            "It is not a Parlour game file. Backups are restored in Settings.",
        ));
    };
    links::read_watch(&query).map_err(|why| refused(&why.to_string()))?;
    page::go(hash);
    Ok(())
}
