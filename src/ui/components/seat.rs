use super::face::{Face, Portrait};
use crate::engine::prize::amount;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SeatProps {
    pub portrait: Portrait,
    pub name: AttrValue,
    /// What the style sheet shows in place of `name` where there is little room.
    #[prop_or_default]
    pub short_name: Option<AttrValue>,
    /// The score.
    #[prop_or_default]
    pub figure: Option<i32>,
    #[prop_or_default]
    pub yours: bool,
    /// Whether it is their turn.
    #[prop_or_default]
    pub turn: bool,
    /// The cards or other pieces that they hold.
    #[prop_or_default]
    pub children: Html,
}

/// A player's face, name and score.
#[component]
pub fn Seat(props: &SeatProps) -> Html {
    let class = classes!("seat", props.yours.then_some("yours"), props.turn.then_some("turn"));
    html! {
        <div {class}>
            <Face of={props.portrait.clone()} />
            { props.children.clone() }
            <p class="label">
                <bdi translate="no" data-short={props.short_name.clone()}>{ &props.name }</bdi>
                if let Some(figure) = props.figure {
                    <b>{ amount(figure) }</b>
                }
            </p>
        </div>
    }
}
