use crate::browser::page;
use yew::prelude::*;

/// Calls `handler` at each event of this `kind` in the window, ahead of any other handler.
///
/// It keeps the first render's `handler`. So that may set state, but must not read it.
#[hook]
pub fn use_window_event(kind: &'static str, handler: Callback<Event>) {
    use_effect_with(kind, move |&kind| {
        let hear = move |event: &Event| {
            // The capture phase also delivers the `focus` events of elements, which are ignored.
            if kind != "focus" || event.target_dyn_into::<web_sys::Element>().is_none() {
                handler.emit(event.clone());
            }
        };
        let listener = page::listen(kind, Box::new(hear));
        move || drop(listener)
    });
}
