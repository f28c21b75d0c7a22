use super::layout::{HandLayout, whole};
use super::pieces::{Detail, PlayingCard, label};
use crate::browser::focus;
use crate::engine::high_card::{Card, Move};
use crate::ui::hooks::{use_size, use_window_size};
use crate::ui::play::Action;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HandProps {
    /// Lowest first.
    pub cards: Vec<Card>,
    /// How many cards were dealt. This sets the height, so the layout does not shift as cards are
    /// played.
    pub dealt: usize,
    /// Gets the action of a card that is pressed. Without it the cards are only shown.
    #[prop_or_default]
    pub on_action: Option<Callback<Action>>,
    /// Whether the table has so many players that the cards must leave it more room.
    #[prop_or_default]
    pub crowded: bool,
    /// Whether it is someone else's turn. The cards then keep the focus, but can't be played.
    #[prop_or_default]
    pub waiting: bool,
    #[prop_or_default]
    pub advised: Option<Card>,
    /// Words to put over cards.
    #[prop_or_default]
    pub tags: Vec<(Card, &'static str)>,
}

/// A player's own cards, as a fan.
#[component]
pub fn Hand(props: &HandProps) -> Html {
    let (cards, waiting, node) = (&props.cards, props.waiting, use_node_ref());
    let window = use_window_size();
    let width = use_size(&node).unwrap_or(window).width;
    let layout = HandLayout::new(window, props.crowded);
    let detail = Detail::for_width(layout.card);
    let first = props.advised.or(cards.first().copied());
    let held = |(index, &card): (usize, &Card)| {
        let tag = props.tags.iter().find(|tag| tag.0 == card).map(|tag| tag.1);
        let onclick = props.on_action.as_ref().map(|on_action| {
            on_action.reform(move |_| {
                // Out of turn a press only skips ahead, so that no card is played without seeing
                // the table.
                if waiting {
                    return Action::SkipAhead;
                }
                focus::pass_on(".hand > *");
                Action::Play(Move::Play(card).into())
            })
        });
        html! {
            <@{if onclick.is_some() { "button" } else { "span" }}
                key={card.strength()}
                role={onclick.is_none().then_some("img")}
                class={(props.advised == Some(card)).then_some("advised")}
                style={format!("transform:{}", layout.held_card(index, cards.len(), width).transform())}
                data-tag={tag}
                translate="no"
                aria-label={label(card)}
                aria-disabled={waiting.then_some("true")}
                data-next={(onclick.is_some() && first == Some(card)).then_some("")}
                {onclick}
            >
                <PlayingCard {card} {detail} unnamed=true />
            </@>
        }
    };
    html! {
        <div
            class={classes!("hand", (cards.len() == props.dealt).then_some("fresh"), waiting.then_some("waiting"))}
            ref={node.clone()}
            style={format!("--card:{}px;height:{}px", whole(layout.card), whole(layout.height(props.dealt)))}
            data-decision={(props.on_action.is_some() && !waiting).then(|| cards.len().to_string())}
            data-arrow-keys=""
            role="group"
            aria-label="Your cards"
        >
            { for cards.iter().enumerate().map(held) }
        </div>
    }
}
