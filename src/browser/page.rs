//! The document and its address.

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Document, Element, Event, HtmlElement, HtmlFormElement};

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

/// The first element that matches `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    let element = document()?.query_selector(selector).ok()??;
    Some(element.unchecked_into())
}

/// Whether `element` matches `selector`.
pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// Focuses the first match of `selector`, and scrolls to it.
pub fn focus(selector: &str) {
    if let Some(element) = find(selector) {
        let _ = element.focus();
    }
}

/// Submits the form that matches `selector`, as its button would.
pub fn submit(selector: &str) {
    if let Some(form) = find(selector) {
        let _ = form.unchecked_ref::<HtmlFormElement>().request_submit();
    }
}

/// Focuses the page's next step, or else its heading, without scrolling.
pub fn focus_next_step() {
    // On a touch screen a focused field would raise the keyboard over the table.
    let touch = web_sys::window().and_then(|it| it.match_media("(pointer: coarse)").ok()?);
    let next = match touch.is_some_and(|touch| touch.matches()) {
        true => "#app [data-next]:not(input)",
        false => "#app [data-next]",
    };
    if let Some(element) = find(next).or_else(|| find("#app h1")) {
        focus_in_place(&element);
    }
}

/// If a match of `selector` has the focus and is about to go, hands the focus to its neighbour.
pub fn pass_focus_on(selector: &str) {
    let neighbour = |leaving: HtmlElement| {
        let next = leaving.next_element_sibling();
        next.or_else(|| leaving.previous_element_sibling())
    };
    if let Some(element) = focused().filter(|it| is(it, selector)).and_then(neighbour) {
        focus_in_place(element.unchecked_ref());
    }
}

fn focus_in_place(element: &HtmlElement) {
    let options = web_sys::FocusOptions::new();
    options.set_prevent_scroll(true);
    let _ = element.focus_with_options(&options);
}

/// Scrolls to the first match of `selector`, leaving the focus where it is.
pub fn scroll_to(selector: &str) {
    if let Some(element) = find(selector) {
        element.scroll_into_view();
    }
}

/// Lays the page out now rather than in the next frame.
pub fn lay_out() {
    find("body").map(|body| body.offset_height());
}

pub fn scroll_to_top() {
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Whether the focus is nowhere, as after its element has gone, or only parked on a heading.
pub fn focus_is_lost() -> bool {
    focused().is_none_or(|element| is(&element, "h1.unseen"))
}

/// The element that has the focus, if any but the body does.
pub fn focused() -> Option<HtmlElement> {
    let element = document()?.active_element()?;
    (!is(&element, "body")).then(|| element.unchecked_into())
}

/// Calls `handler` at each event of this `kind` on the window, until the result is dropped.
pub fn listen(kind: &'static str, handler: Box<dyn FnMut(&Event)>) -> Option<EventListener> {
    Some(EventListener::new(
        &web_sys::window()?.into(),
        kind,
        handler,
    ))
}

/// As [`listen`], but ahead of every handler in the document.
pub fn listen_first(kind: &'static str, handler: Box<dyn FnMut(&Event)>) -> Option<EventListener> {
    let (window, options) = (
        web_sys::window()?,
        EventListenerOptions::run_in_capture_phase(),
    );
    Some(EventListener::new_with_options(
        &window, kind, options, handler,
    ))
}

/// The address from its `#` on.
pub fn hash() -> String {
    let hash = web_sys::window().and_then(|window| window.location().hash().ok());
    hash.unwrap_or_default()
}

/// The whole address of this site with `hash` as its fragment.
pub fn address(hash: &str) -> String {
    let here = web_sys::window().and_then(|window| window.location().href().ok());
    let here = here.unwrap_or_default();
    [here.split('#').next().unwrap_or_default(), hash].concat()
}

/// Goes to `hash`, as a link would.
pub fn go(hash: &str) {
    if let Some(window) = web_sys::window() {
        let _ = window.location().set_hash(hash);
    }
}

/// Puts `hash` in the address bar without going anywhere, with a `note` for reloads and Back.
pub fn rewrite_hash(hash: &str, note: &str) {
    if let Some(history) = web_sys::window().and_then(|window| window.history().ok()) {
        let _ = history.replace_state_with_url(&note.into(), "", Some(hash));
    }
}

/// The note that [`rewrite_hash`] left with this entry of the tab's history.
pub fn note() -> Option<String> {
    web_sys::window()?.history().ok()?.state().ok()?.as_string()
}

/// Sets an attribute of `<html>`, for the style sheets to act on.
pub fn mark(name: &str, value: &str) {
    if let Some(root) = find("html") {
        let _ = root.set_attribute(name, value);
    }
}

/// Asks the browser not to evict this site's storage. It may say no.
pub fn ask_to_keep_storage() {
    let storage = web_sys::window().map(|window| window.navigator().storage());
    if let Some(storage) = storage.filter(|storage| storage.is_object()) {
        let _ = storage.persist();
    }
}
