use crate::ui::hooks::{use_is_visible, use_timer};
use yew::prelude::*;

/// Screen readers can read what is off screen, so it is brought up to date after this long a pause.
const CATCH_UP_MS: u32 = 600;

#[derive(Properties, PartialEq)]
pub struct WhenVisibleProps {
    pub children: Html,
}

/// Leaves its children as they are while they are out of sight, so that they cost a press nothing.
#[component]
pub fn WhenVisible(WhenVisibleProps { children }: &WhenVisibleProps) -> Html {
    let node = use_node_ref();
    let is_visible = use_is_visible(&node);
    let (shown, skipped) = (use_mut_ref(|| children.clone()), use_mut_ref(|| 0));
    if is_visible {
        shown.borrow_mut().clone_from(children);
    }
    let is_stale = *shown.borrow() != *children;
    *skipped.borrow_mut() += usize::from(is_stale);

    let (stale, latest, render) = (shown.clone(), children.clone(), use_force_update());
    let catch_up = Callback::from(move |()| {
        stale.borrow_mut().clone_from(&latest);
        render.force_update();
    });
    use_timer(is_stale.then_some(CATCH_UP_MS), *skipped.borrow(), catch_up);
    html! { <div ref={node}>{ shown.borrow().clone() }</div> }
}
