//! Helpers for querying and observing the DOM.

use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use gloo_timers::callback::Timeout;
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::{JsCast, closure::Closure};
use web_sys::{
    Document, Element, Event, HtmlElement, ScrollIntoViewOptions, ScrollLogicalPosition,
};
use web_sys::{MutationObserver, MutationObserverInit};

pub fn document() -> Option<Document> {
    web_sys::window()?.document()
}

/// The first element that matches `selector`.
pub fn find(selector: &str) -> Option<HtmlElement> {
    let element = document()?.query_selector(selector).ok()??;
    Some(element.unchecked_into())
}

/// Whether `element` matches `selector`.
pub fn matches(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}

/// Scrolls as little as will bring the first match of `selector` into view.
pub fn reveal(selector: &str) {
    let options = ScrollIntoViewOptions::new();
    options.set_block(ScrollLogicalPosition::Nearest);
    if let Some(element) = find(selector) {
        element.scroll_into_view_with_scroll_into_view_options(&options);
    }
}

pub fn scroll_to_top() {
    if let Some(window) = web_sys::window() {
        window.scroll_to_with_x_and_y(0.0, 0.0);
    }
}

/// Calls `handler` at each event of this `kind`, ahead of every handler in the document, until the
/// result is dropped.
pub fn listen(kind: &'static str, handler: Box<dyn FnMut(&Event)>) -> Option<EventListener> {
    let options = EventListenerOptions { phase: EventListenerPhase::Capture, passive: false };
    let window = web_sys::window()?;
    Some(EventListener::new_with_options(&window, kind, options, handler))
}

/// Watches the app's elements until it is dropped.
pub struct Observer {
    observer: MutationObserver,
    _on_change: Closure<dyn Fn()>,
}

impl Drop for Observer {
    fn drop(&mut self) {
        self.observer.disconnect();
    }
}

/// Calls `on_change` after elements have been added to the app, removed from it or disabled, or a
/// decision has changed.
///
/// Unlike an effect, which Yew postpones after a slow render, it always runs before the next input
/// event.
pub fn observe_app(on_change: Box<dyn Fn()>) -> Option<Observer> {
    let on_change = Closure::wrap(on_change);
    let observer = MutationObserver::new(on_change.as_ref().unchecked_ref()).ok()?;
    let options = MutationObserverInit::new();
    options.set_child_list(true);
    options.set_subtree(true);
    options.set_attribute_filter(&js_sys::Array::of2(&"disabled".into(), &"data-decision".into()));
    let app = find("#app")?;
    observer.observe_with_options(&app, &options).ok()?;
    Some(Observer { observer, _on_change: on_change })
}

/// Sets an attribute of `<html>`, for the style sheets to act on.
pub fn set_root_attribute(name: &str, value: &str) {
    if let Some(root) = find("html") {
        let _ = root.set_attribute(name, value);
    }
}

/// Sends an event of this `kind` to the page's own scripts.
pub fn announce(kind: &str) {
    if let (Some(window), Ok(event)) = (web_sys::window(), Event::new(kind)) {
        let _ = window.dispatch_event(&event);
    }
}

/// Asks the browser not to evict this site's storage. It may say no.
///
/// No API says whether it asks the user, so `on_prompt` is called if it takes a second to answer.
pub fn ask_to_keep_storage(on_prompt: impl FnOnce() + 'static) {
    let storage = web_sys::window().map(|window| window.navigator().storage());
    if let Some(Ok(answer)) = storage.filter(|storage| storage.is_object()).map(|it| it.persist()) {
        let timer = Cell::new(Some(Timeout::new(1000, on_prompt)));
        super::promise::on_settled(&answer, Rc::new(move |_| drop(timer.take())));
    }
}
