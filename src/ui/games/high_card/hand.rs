use super::pieces::{label, print, suit};
use crate::browser::focus;
use crate::engine::high_card::Card;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct HandProps {
    /// Lowest first.
    pub cards: Vec<Card>,
    /// How many cards were dealt. This sets the height, so the layout does not shift as cards are
    /// played.
    pub dealt: usize,
    /// Gets the card that is pressed. Without it the cards are only shown.
    #[prop_or_default]
    pub on_press: Option<Callback<Card>>,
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
    let (cards, waiting) = (&props.cards, props.waiting);
    let first = props.advised.or(cards.first().copied());
    let held = |(index, &card): (usize, &Card)| {
        let tag = props.tags.iter().find(|tag| tag.0 == card).map(|tag| tag.1);
        let class = classes!(
            "card",
            (props.advised == Some(card)).then_some("advised"),
            tag.map(|_| "tagged")
        );
        let onclick = props.on_press.as_ref().map(|on_press| {
            on_press.reform(move |_| {
                if !waiting {
                    focus::pass_on(".hand > *");
                }
                card
            })
        });
        html! {
            <@{if onclick.is_some() { "button" } else { "span" }}
                key={card.strength()}
                role={onclick.is_none().then_some("img")}
                style={format!("--i:{index}")}
                translate="no"
                aria-label={label(card)}
                aria-disabled={waiting.then_some("true")}
                data-next={(onclick.is_some() && first == Some(card)).then_some("")}
                {onclick}
            >
                <span {class} data-suit={suit(card)} data-tag={tag}>{ print(card) }</span>
            </@>
        }
    };
    html! {
        <div
            class={classes!("hand", (cards.len() == props.dealt).then_some("fresh"), waiting.then_some("waiting"))}
            style={format!("--cards:{};--dealt:{}", cards.len().max(1), props.dealt)}
            data-arrow-keys=""
            role="group"
            aria-label="Your cards"
        >
            { for cards.iter().enumerate().map(held) }
        </div>
    }
}
