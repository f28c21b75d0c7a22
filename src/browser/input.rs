//! Keyboard shortcuts, and guards against presses that were not meant for what they land on.

use super::page;
use gloo_events::{EventListener, EventListenerOptions, EventListenerPhase};
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent, PointerEvent};

/// Taps this close in time and place are one double tap.
const DOUBLE_TAP_MS: f64 = 300.0;
const DOUBLE_TAP_PIXELS: i32 = 24;
/// Where Enter means something already.
const CONTROLS: &str = "a, button, summary, select, input:not([type=range]), dialog *";
const TEXT_ENTRY: &str = "input[type=text], select";

/// Installs the shortcuts and the guards, until the result is dropped.
pub fn install() -> Option<[EventListener; 2]> {
    let document = page::document()?;
    // Capturing puts these ahead of every handler on the page.
    let options = EventListenerOptions {
        phase: EventListenerPhase::Capture,
        passive: false,
    };
    let listen = |kind: &'static str, handler: Box<dyn FnMut(&Event)>| {
        EventListener::new_with_options(&document, kind, options, handler)
    };
    let mut clicks = Clicks::default();
    let on_key = |event: &Event| {
        event.dyn_ref().and_then(key_down);
    };
    Some([
        listen("keydown", Box::new(on_key)),
        listen("click", Box::new(move |event| clicks.guard(event))),
    ])
}

fn key_down(event: &KeyboardEvent) -> Option<()> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return None;
    }
    let target: Element = event.target()?.dyn_into().ok()?;
    // The target may be gone, if this key has just had the table drawn.
    let target = match target.is_connected() {
        true => target,
        false => page::document()?.active_element()?,
    };
    let (key, typing) = (event.key(), page::is(&target, TEXT_ENTRY));
    let shortcut = match key.as_str() {
        // A held key would run through a result and into the next game.
        "Enter" if event.repeat() => {
            event.prevent_default();
            return None;
        }
        "Enter" if !page::is(&target, CONTROLS) => page::find("button[data-next]:not(.card)")?,
        "ArrowLeft" | "ArrowRight" if page::is(&target, ".hand > *") => {
            let neighbour = match key.as_str() {
                "ArrowLeft" => target.previous_element_sibling(),
                _ => target.next_element_sibling(),
            };
            return neighbour?.unchecked_ref::<HtmlElement>().focus().ok();
        }
        _ if typing || event.repeat() || page::find("dialog[open]").is_some() => return None,
        _ if key.len() == 1 && key.bytes().all(|key| key.is_ascii_alphanumeric()) => {
            let enabled = "html:not([data-shortcuts=off])";
            page::find(&format!("{enabled} [aria-keyshortcuts='{key}' i]"))?
        }
        _ => return None,
    };
    event.prevent_default();
    shortcut.click();
    Some(())
}

/// The last click that was let through.
#[derive(Default)]
struct Clicks {
    button: String,
    time: f64,
    place: (i32, i32),
}

impl Clicks {
    /// Drops the second half of a double click if another button has come under the pointer.
    fn guard(&mut self, event: &Event) {
        let event: &PointerEvent = event.unchecked_ref();
        // Keys and scripts click with no count, and are left alone.
        if event.detail() == 0 {
            return;
        }
        let target = event.target().and_then(|it| it.dyn_into::<Element>().ok());
        let button = target.and_then(|target| target.closest("button, a").ok()?);
        let label = button.and_then(|button| {
            let label = button.get_attribute("aria-label");
            label.or_else(|| button.text_content())
        });
        let place = (event.client_x(), event.client_y());
        let distance = (place.0 - self.place.0).abs() + (place.1 - self.place.1).abs();
        // Not every touch screen counts its taps.
        let double_tap = event.has_type::<PointerEvent>()
            && event.pointer_type() == "touch"
            && event.time_stamp() - self.time < DOUBLE_TAP_MS
            && distance < DOUBLE_TAP_PIXELS;
        match label {
            Some(label) if (event.detail() > 1 || double_tap) && label != self.button => {
                event.prevent_default();
                event.stop_propagation();
                page::focus_next_step();
            }
            Some(label) => {
                (self.button, self.time, self.place) = (label, event.time_stamp(), place)
            }
            None => {}
        }
    }
}
