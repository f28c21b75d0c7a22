use crate::engine::high_card::{Card, View};
use crate::ui::widgets::{card_name, rank_name, span, suit_mark, when};
use yew::prelude::*;

/// The cards of the round that are gone, each in a fixed place under its rank.
pub fn played(view: &View) -> Html {
    let is_gone = |&card: &Card| view.plays().iter().any(|play| play.card() == card);
    let rank = |lowest: usize| {
        let cards = (lowest..lowest + 4).map(Card::of_strength);
        let mark = |card| when(is_gone(&card), || suit_mark(card));
        let name = span("", &rank_name(Card::of_strength(lowest).rank()));
        html! { <div>{name}{cards.map(mark).collect::<Html>()}</div> }
    };
    let falling = (0..52).rev().map(Card::of_strength);
    let names: Vec<String> = falling.filter(is_gone).map(card_name).collect();
    let label = match names.is_empty() {
        true => "No cards played yet this round".to_owned(),
        false => ["Already played: ", &names.join(", ")].concat(),
    };
    let ranks: Html = (0..52).step_by(4).map(rank).collect();
    html! { <div class="played" role="img" aria-label={label} translate="no">{ranks}</div> }
}
