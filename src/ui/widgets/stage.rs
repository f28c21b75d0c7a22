use super::{all, group};
use crate::browser::page;
use crate::storage::Slot;
use crate::ui::hooks::after_render;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
struct StageProps {
    slot: Slot,
    scene: Html,
    actions: Html,
    side: Html,
}

/// A felt with its `scene` and `actions`, and the figures off to the `side`.
pub fn stage(slot: Slot, scene: Html, actions: Html, side: Html) -> Html {
    html! { <Stage {slot} {scene} {actions} {side} /> }
}

#[function_component]
fn Stage(props: &StageProps) -> Html {
    // Focus is rescued if this render takes it away, but not while it is passing between fields.
    let first_render = use_mut_ref(|| true).replace(false);
    if first_render || page::focused().is_some() {
        after_render(Box::new(|| {
            if page::focus_is_lost() {
                page::focus_next_step();
            }
        }));
    }
    // With nothing else at the side, the rules might as well be open.
    let rules = use_memo((), |()| rules(props.slot, props.side == Html::default()));
    html! {
        <div class="stage">
            <div class="felt" data-game={props.slot.word()}>
                {group("scene", props.scene.clone())}
                {group("actions", props.actions.clone())}
            </div>
            {group("side", all([props.side.clone(), (*rules).clone()]))}
        </div>
    }
}

/// The rules of `slot`, borrowed from the rules page so that they are written once.
fn rules(slot: Slot, open: bool) -> Html {
    let text = page::find(&format!("#rules-{}", slot.word())).map(|rules| rules.inner_html());
    let text = Html::from_html_unchecked(text.unwrap_or_default().into());
    html! { <details class="panel" {open}><summary>{"How to play"}</summary>{group("prose", text)}</details> }
}
