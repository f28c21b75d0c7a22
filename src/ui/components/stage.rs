use super::Rules;
use crate::storage::Slot;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StageProps {
    /// Selects the background colour and the rules.
    pub slot: Slot,
    #[prop_or("stage")]
    pub class: &'static str,
    /// The main content.
    pub children: Html,
    /// The buttons under it.
    pub actions: Html,
    /// The panels beside it.
    #[prop_or_default]
    pub side: Option<Html>,
}

/// The layout of a start page: content on the game's coloured background (the CSS class `felt`),
/// with the rules beside it.
#[component]
pub fn Stage(props: &StageProps) -> Html {
    html! {
        <div class={props.class}>
            <div class="felt" data-game={props.slot.name()}>
                <div class="scene">{ props.children.clone() }</div>
                <div class="actions">{ props.actions.clone() }</div>
            </div>
            <div class="side">
                { props.side.clone() }
                // With nothing else at the side, the rules might as well be open.
                <details class="panel" open={props.side.is_none()}>
                    <summary>{ "How to play" }</summary>
                    <Rules slot={props.slot} />
                </details>
            </div>
        </div>
    }
}
