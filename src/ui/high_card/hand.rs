use crate::browser::page;
use crate::engine::high_card::{Card, Move, View};
use crate::ui::play::{Ask, Controls};
use crate::ui::widgets::{card, card_face, card_name};
use crate::ui::words::capitalised;
use yew::prelude::*;

/// Your own cards in Tactics, lowest first.
///
/// Out of turn they keep the focus but only hurry the table, so nothing is played unseen.
pub fn hand(view: &View, your_turn: bool, controls: Option<&Controls>) -> Html {
    let class = classes!(
        "hand",
        (view.cards().len() > 13).then_some("long"),
        view.plays().is_empty().then_some("fresh"),
        (controls.is_some() && !your_turn).then_some("waiting"),
    );
    let Some(controls) = controls else {
        return html! { <div {class}>{view.cards().iter().copied().map(card).collect::<Html>()}</div> };
    };
    let advised = controls.hint.map(|hint| hint.card);
    let first = advised.or(view.cards().first().copied());
    let choice = |&card: &Card| {
        let ask = if your_turn {
            Ask::Move(Move::Play(card).into())
        } else {
            Ask::Hurry
        };
        html! {
            <button
                key={card.to_string()}
                type="button"
                class={if advised == Some(card) { "card advised" } else { "card" }}
                translate="no"
                aria-label={capitalised(&card_name(card))}
                aria-disabled={(!your_turn).then_some("true")}
                data-next={(first == Some(card)).then_some("")}
                onclick={controls.ask.reform(move |_| { if your_turn { page::pass_focus_on(".hand > *"); } ask })}
            >
                {card_face(card)}
            </button>
        }
    };
    html! {
        <div {class} role="group" aria-label="Your cards">
            {view.cards().iter().map(choice).collect::<Html>()}
        </div>
    }
}
