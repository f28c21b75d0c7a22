//! The mark on a button that has been pressed, while its table is yet to be drawn.

use super::page;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event};

const MARK: &str = "data-pressed";

/// Has the style sheets show a press, until it is dropped.
pub struct Pressed(Element);

impl Pressed {
    /// Marks the button whose press is being handled, if there is one.
    pub fn now() -> Option<Self> {
        let event: Event = web_sys::window()?.event().dyn_into().ok()?;
        let target: Element = event.target()?.dyn_into().ok()?;
        let button = match page::is(&target, "form") {
            true => page::find("button[form]")?.into(),
            false => target.closest("button").ok()??,
        };
        button.set_attribute(MARK, "").ok()?;
        Some(Self(button))
    }
}

impl Drop for Pressed {
    fn drop(&mut self) {
        let _ = self.0.remove_attribute(MARK);
    }
}
