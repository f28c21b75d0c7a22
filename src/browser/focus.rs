//! Keeping the keyboard focus on the page's "next step": the control that the player most likely
//! wants next, which is marked with `data-next`.

use super::page;
use gloo_events::EventListener;
use std::{cell::RefCell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

/// Moves the focus to the next step whenever the focused element is removed or disabled, until the
/// result is dropped.
pub fn install() -> (Option<EventListener>, Option<page::Observer>) {
    let last_focused = Rc::new(RefCell::new(None::<HtmlElement>));
    let noted = last_focused.clone();
    let on_focus = page::listen("focusin", Box::new(move |_| *noted.borrow_mut() = focused()));
    let on_change = move || {
        let is_gone = |it: &HtmlElement| !it.is_connected() || page::matches(it, ":disabled");
        let needs_moving = match focused() {
            // A table's visually hidden heading keeps the focus only until a next step appears.
            Some(element) => is_gone(&element) || page::matches(&element, "h1.visually-hidden"),
            None => last_focused.borrow().as_ref().is_none_or(is_gone),
        };
        if needs_moving {
            go_to_next_step();
        }
    };
    (on_focus, page::observe_app(Box::new(on_change)))
}

/// The element that has the focus, if any but the body does.
pub fn focused() -> Option<HtmlElement> {
    let element = page::document()?.active_element()?;
    (!page::matches(&element, "body")).then(|| element.unchecked_into())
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

/// Focuses the next step, unless a control in the app has the focus.
pub fn restore() {
    if !focused().is_some_and(|it| page::matches(&it, "#app :not(h1), #lobby *")) {
        go_to_next_step();
    }
}

/// If the focused element matches `selector`, moves the focus to its neighbour. Call it before the
/// element is removed.
pub fn pass_on(selector: &str) {
    let neighbour = |leaving: HtmlElement| {
        let next = leaving.next_element_sibling();
        next.or_else(|| leaving.previous_element_sibling())
    };
    if let Some(element) = focused().filter(|it| page::matches(it, selector)).and_then(neighbour) {
        focus_in_place(element.unchecked_ref());
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}
