use super::{use_timer, use_window_event};
use yew::prelude::*;

/// Long enough to see that something has changed, and to stop pressing.
const GUARD_MS: u32 = 800;
const MOST_BRIEF_RESTARTS: usize = 3;

/// How long a table's buttons ignore presses that were meant for the ones before.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Guard {
    /// For a moment, which the first few presses start again.
    Brief,
    /// Until the presses have stopped for a moment.
    UntilQuiet,
}

/// Drops clicks on the buttons under a table while there is a `guard`, and calls `lift` in time.
///
/// The style sheet and screen readers learn of it from `aria-disabled`, which the table sets.
#[hook]
pub fn use_guard(guard: Option<Guard>, lift: Callback<()>) {
    let presses = use_state_eq(|| 0);
    let restart =
        if guard == Some(Guard::Brief) { MOST_BRIEF_RESTARTS.min(*presses) } else { *presses };
    let set_presses = presses.setter();
    use_effect_with(guard, move |_| set_presses.set(0));
    use_timer(guard.map(|_| GUARD_MS), restart, lift);
    use_window_event(
        "click",
        Callback::from(move |event: Event| {
            let target = event.target_dyn_into::<web_sys::Element>();
            if target.is_some_and(|it| crate::browser::page::is(&it, ".actions[aria-disabled] *")) {
                event.prevent_default();
                event.stop_propagation();
                presses.set(*presses + 1);
            }
        }),
    );
}
