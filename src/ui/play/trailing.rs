use crate::storage::Pace;
use crate::ui::env::use_env;
use crate::ui::hooks::{use_model, use_timer};
use yew::prelude::*;

/// Long enough for a slow phone to have painted the felt.
const LAG_MS: u32 = 100;

#[derive(Properties, PartialEq)]
struct TrailingProps {
    content: Html,
    at_once: bool,
}

/// `content`, kept a moment behind unless it is wanted `at_once`, so that a press paints sooner.
pub fn trailing(content: Html, at_once: bool) -> Html {
    html! { <Trailing {content} {at_once} /> }
}

#[function_component]
fn Trailing(TrailingProps { content, at_once }: &TrailingProps) -> Html {
    let at_once = use_env().preferences.pace == Pace::Instant || *at_once;
    let latest = use_mut_ref(Html::default);
    latest.borrow_mut().clone_from(content);
    let shown = use_model(|| content.clone());
    if at_once {
        shown.get_mut().clone_from(content);
    }
    let catch_up = shown.callback(move |shown, ()| shown.clone_from(&latest.borrow()));
    let shown = shown.get().clone();
    let behind = !at_once && shown != *content;
    use_timer(behind.then_some((LAG_MS, 0)), catch_up);
    shown
}
