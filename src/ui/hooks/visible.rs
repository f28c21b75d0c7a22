use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{IntersectionObserver, IntersectionObserverEntry, IntersectionObserverInit};
use yew::prelude::*;

/// Whether any of the element `node` is on screen. It is `true` until the browser says otherwise.
#[hook]
pub fn use_is_visible(node: &NodeRef) -> bool {
    let is_visible = use_state_eq(|| true);
    let set_visible = is_visible.setter();
    use_effect_with(node.clone(), move |node| {
        let on_change = Closure::<dyn Fn(js_sys::Array)>::new(move |entries: js_sys::Array| {
            let latest: IntersectionObserverEntry = entries.pop().unchecked_into();
            set_visible.set(latest.is_intersecting());
        });
        // Without a margin, an element that only touches the edge of the screen would count.
        let options = IntersectionObserverInit::new();
        options.set_root_margin("-1px");
        let observer =
            IntersectionObserver::new_with_options(on_change.as_ref().unchecked_ref(), &options);
        if let (Ok(observer), Some(element)) = (&observer, node.cast()) {
            observer.observe(&element);
        }
        move || {
            observer.iter().for_each(IntersectionObserver::disconnect);
            drop(on_change);
        }
    });
    *is_visible
}
