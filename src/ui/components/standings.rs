use super::face::{Face, Portrait};
use crate::sort::sort_by_key;
use std::cmp::Reverse;
use yew::prelude::*;

#[derive(Clone, PartialEq)]
pub struct RankedPlayer {
    pub portrait: Portrait,
    pub name: AttrValue,
    pub score: i64,
    /// The score as it is shown.
    pub figure: String,
    pub yours: bool,
}

#[derive(Properties, PartialEq)]
pub struct StandingsProps {
    /// In any order.
    pub rows: Vec<RankedPlayer>,
}

/// Everyone, highest score first. Equal scores share a place.
#[component]
pub fn Standings(StandingsProps { rows }: &StandingsProps) -> Html {
    let mut ranked: Vec<&RankedPlayer> = rows.iter().collect();
    sort_by_key(&mut ranked, |row| Reverse((row.score, row.yours)));
    let place = |row: &RankedPlayer| ranked.partition_point(|other| other.score > row.score) + 1;
    let class =
        if rows.len() > Standings::MOST_IN_ONE_COLUMN { "standings long" } else { "standings" };
    html! {
        <ol {class} aria-label="Standings">
            for row in &ranked {
                <li class={row.yours.then_some("yours")}>
                    <span class="place">{ place(row) }</span>
                    <Face of={row.portrait.clone()} />
                    <bdi translate="no">{ &row.name }</bdi>
                    <b>{ &row.figure }</b>
                </li>
            }
        </ol>
    }
}

impl Standings {
    /// More rows than this go into columns.
    pub const MOST_IN_ONE_COLUMN: usize = 6;
}
