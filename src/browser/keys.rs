//! Keyboard shortcuts. A key presses the button that names it in `aria-keyshortcuts`.

use super::page;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

/// Where Enter means something already.
const CONTROLS: &str = "a, button, summary, select, textarea, input:not([type=range])";
const TEXT_ENTRY: &str = "input[type=text], select, textarea";

/// Installs the shortcuts, until the result is dropped.
pub fn install() -> Option<EventListener> {
    let on_key = |event: &Event| {
        event.dyn_ref().and_then(key_down);
    };
    page::listen("keydown", Box::new(on_key))
}

fn key_down(event: &KeyboardEvent) -> Option<()> {
    if event.ctrl_key() || event.meta_key() || event.alt_key() || event.is_composing() {
        return None;
    }
    let target: Element = event.target()?.dyn_into().ok()?;
    let key = event.key();
    let button = match key.as_str() {
        // A held key would run through a result and into the next game.
        "Enter" if event.repeat() => {
            event.prevent_default();
            return None;
        }
        _ if page::find("dialog[open]").is_some() => return None,
        "Enter" if !page::is(&target, CONTROLS) => page::find("button[data-next]:not(.hand *)")?,
        "ArrowLeft" | "ArrowRight" if page::is(&target, ".hand > *") => {
            let neighbour = match key.as_str() {
                "ArrowLeft" => target.previous_element_sibling(),
                _ => target.next_element_sibling(),
            };
            return neighbour?.unchecked_ref::<HtmlElement>().focus().ok();
        }
        _ if event.repeat() || page::is(&target, TEXT_ENTRY) => return None,
        _ => {
            let (enabled, key) = ("html:not([data-shortcuts=off])", shortcut(event)?);
            page::find(&format!("{enabled} [aria-keyshortcuts='{key}' i]"))?
        }
    };
    event.prevent_default();
    button.click();
    Some(())
}

/// The letter or digit that a key stands for: its own, or else that of its place on the keyboard.
fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let (key, code) = (event.key(), event.code());
    match key.as_bytes() {
        [own] if own.is_ascii_alphanumeric() => Some(key),
        // Dvorak has this in Q's place, and a Q of its own.
        b"'" => None,
        _ if event.shift_key() && key.is_ascii() => None,
        _ => {
            let place = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
            (place.len() == 1).then(|| place.to_owned())
        }
    }
}
