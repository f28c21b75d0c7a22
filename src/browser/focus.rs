//! Keeping the focus on the page's next step, which is whatever has `data-next`.

use super::page;
use gloo_events::EventListener;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{HtmlElement, MutationObserver, MutationObserverInit};

/// Watches the page until it is dropped, and rescues the focus whenever its element is removed.
///
/// An effect could do that, but Yew puts those off after a slow render, and keys come meanwhile.
pub struct Keeper {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
    _on_focus: EventListener,
}

impl Keeper {
    pub fn new() -> Option<Self> {
        let latest = Rc::new(RefCell::new(None::<HtmlElement>));
        let noted = latest.clone();
        let on_focus = page::listen("focusin", Box::new(move |_| *noted.borrow_mut() = focused()))?;
        let on_change = Closure::<dyn Fn()>::new(move || {
            let was_removed = latest.borrow().as_ref().is_none_or(|it| !it.is_connected());
            // A table's hidden heading only holds the focus while there is no next step.
            if focused().map_or(was_removed, |it| page::is(&it, "h1.unseen")) {
                go_to_next_step();
            }
        });
        let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
        let options = MutationObserverInit::new();
        options.set_child_list(true);
        options.set_subtree(true);
        let app = page::find("#app")?;
        observer.observe_with_options(&app, &options).ok()?;
        Some(Self { observer, _on_change: on_change, _on_focus: on_focus })
    }
}

impl Drop for Keeper {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// The element that has the focus, if any but the body does.
pub fn focused() -> Option<HtmlElement> {
    let element = page::document()?.active_element()?;
    (!page::is(&element, "body")).then(|| element.unchecked_into())
}

/// Focuses the first match of `selector`, and scrolls to it.
pub fn go_to(selector: &str) {
    page::find(selector).map(|element| element.focus());
}

/// Focuses the page's next step, or else its heading, without scrolling.
pub fn go_to_next_step() {
    // On a touch screen a focused field would raise the keyboard over the table.
    let touch = web_sys::window().and_then(|it| it.match_media("(pointer: coarse)").ok()?);
    let next = match touch.is_some_and(|touch| touch.matches()) {
        true => "#app [data-next]:not(input)",
        false => "#app [data-next]",
    };
    if let Some(element) = page::find(next).or_else(|| page::find("#app h1")) {
        focus_in_place(&element);
    }
}

/// If a match of `selector` has the focus and is about to go, hands the focus to its neighbour.
pub fn pass_on(selector: &str) {
    let neighbour = |leaving: HtmlElement| {
        let next = leaving.next_element_sibling();
        next.or_else(|| leaving.previous_element_sibling())
    };
    if let Some(element) = focused().filter(|it| page::is(it, selector)).and_then(neighbour) {
        focus_in_place(element.unchecked_ref());
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
