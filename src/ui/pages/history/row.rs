use crate::engine::{Money, Verdict};
use crate::storage::{Listing, Slot, Store, Summary};
use crate::ui::widgets::{all, span};
use crate::ui::words::{self, count};
use yew::prelude::*;

/// What the list says of `game`: a link to its table or its replay, and its result.
pub fn cells(store: &Store, game: &Listing) -> Vec<Html> {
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
        html! { <a key={game.id.clone()} {href}>{span("strong", &title)}{span("note", &words::moment(game.started))}</a> },
        all([span("strong", status), span("note", &figures)]),
    ]
}
