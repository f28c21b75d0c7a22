use crate::storage::Pace;
use crate::ui::env::use_env;
use crate::ui::hooks::{use_model, use_timer};
use yew::prelude::*;

/// Long enough for a slow phone to have painted the felt.
const LAG_MS: u32 = 100;

/// Content that costs nothing until it is drawn.
type Drawing = Callback<(), Html>;

#[derive(Properties, PartialEq)]
struct TrailingProps {
    draw: Drawing,
    at_once: bool,
}

/// What `draw` makes, a moment late unless it is wanted `at_once`, so that a press paints sooner.
pub fn trailing(draw: Drawing, at_once: bool) -> Html {
    html! { <Trailing {draw} {at_once} /> }
}

#[function_component]
fn Trailing(TrailingProps { draw, at_once }: &TrailingProps) -> Html {
    let at_once = use_env().preferences.pace == Pace::Instant || *at_once;
    let model = use_model(|| [draw.clone(), draw.clone()]);
    let catch_up = model.callback(|[shown, latest], ()| shown.clone_from(latest));
    let [shown, latest] = &mut *model.get_mut();
    latest.clone_from(draw);
    if at_once {
        shown.clone_from(draw);
    }
    use_timer((shown != latest).then_some((LAG_MS, 0)), catch_up);
    html! { <Drawn draw={shown.clone()} /> }
}

#[derive(Properties, PartialEq)]
struct DrawnProps {
    draw: Drawing,
}

/// A component of its own, so that Yew passes over it while the drawing is the same.
#[function_component]
fn Drawn(props: &DrawnProps) -> Html {
    props.draw.emit(())
}
