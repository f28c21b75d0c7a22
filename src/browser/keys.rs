//! Keyboard shortcuts. A key presses the button that names it in `aria-keyshortcuts`.

use super::page;
use gloo_events::EventListener;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, HtmlElement, KeyboardEvent};

/// The elements on which Enter already does something.
const CONTROLS: &str = "a, button, summary, select, textarea, input:not([type=range])";
const TEXT_ENTRY: &str = "input[type=text], select, textarea";
/// The items of a group in which the arrow keys move the focus.
const ARROW_ITEMS: &str = "[data-arrow-keys] > *";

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
        _ if page::find("dialog[open]").is_some() => return None,
        "Enter" if !page::matches(&target, CONTROLS) && !event.repeat() => {
            page::find(&format!("button[data-next]:not({ARROW_ITEMS})"))?
        }
        "ArrowLeft" | "ArrowRight" if target.has_attribute("data-arrow-keys") => {
            return target.first_element_child()?.unchecked_ref::<HtmlElement>().focus().ok();
        }
        "ArrowLeft" | "ArrowRight" if page::matches(&target, ARROW_ITEMS) => {
            let neighbour = match key.as_str() {
                "ArrowLeft" => target.previous_element_sibling(),
                _ => target.next_element_sibling(),
            };
            return neighbour?.unchecked_ref::<HtmlElement>().focus().ok();
        }
        _ if event.repeat() || is_typing(&target, &key) => return None,
        _ => {
            let (enabled, key) = ("html:not([data-shortcuts=off])", shortcut(event)?);
            page::find(&format!("{enabled} [aria-keyshortcuts='{key}' i]"))?
        }
    };
    event.prevent_default();
    button.click();
    Some(())
}

/// Whether `key` should be typed into the field `target`. In a numeric field, letters are
/// shortcuts.
fn is_typing(target: &Element, key: &str) -> bool {
    let is_letter = key.len() == 1 && key.starts_with(|it: char| it.is_ascii_alphabetic());
    page::matches(target, TEXT_ENTRY)
        && !(is_letter && page::matches(target, "[inputmode=numeric]"))
}

/// The letter or digit of a key. If it types neither, this is what the same physical key types on a
/// QWERTY keyboard.
fn shortcut(event: &KeyboardEvent) -> Option<String> {
    let (key, code) = (event.key(), event.code());
    match key.as_bytes() {
        [own] if own.is_ascii_alphanumeric() => Some(key),
        // Dvorak has an apostrophe where QWERTY has Q, and its own Q elsewhere.
        b"'" => None,
        _ if event.shift_key() && key.is_ascii() => None,
        _ => {
            let place = code.strip_prefix("Key").or(code.strip_prefix("Digit"))?;
            (place.len() == 1).then(|| place.to_owned())
        }
    }
}
