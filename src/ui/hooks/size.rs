use super::use_window_event;
use crate::browser::page;
use wasm_bindgen::{JsCast, JsValue, closure::Closure};
use web_sys::{Element, ResizeObserver};
use yew::prelude::*;

/// The size of an element or of the window, in CSS pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Size {
    pub width: f32,
    pub height: f32,
    /// The page's font size, which a visitor may have changed.
    pub rem: f32,
}

impl Size {
    fn new(width: f32, height: f32) -> Self {
        Self { width, height, rem: root_font_size().unwrap_or(16.0) }
    }
}

/// The size of the element `node`, or `None` in the first render, before it exists.
///
/// What is rendered from the result must not resize the element, which browsers report as an error.
#[hook]
pub fn use_size(node: &NodeRef) -> Option<Size> {
    let size = use_state_eq(|| None);
    let set_size = size.setter();
    use_effect_with(node.clone(), move |node| {
        let observing = node.cast::<Element>().and_then(|element| {
            let measured = element.clone();
            let measure = move || {
                let (width, height) = (measured.client_width(), measured.client_height());
                set_size.set(Some(Size::new(width as f32, height as f32)));
            };
            // The observer's first report waits for a frame, which a background tab never gets.
            measure();
            let on_resize = Closure::<dyn Fn()>::new(measure);
            let observer = ResizeObserver::new(on_resize.as_ref().unchecked_ref()).ok()?;
            observer.observe(&element);
            Some((observer, on_resize))
        });
        move || observing.iter().for_each(|(observer, _)| observer.disconnect())
    });
    *size
}

/// The size of the window, as media queries see it.
#[hook]
pub fn use_window_size() -> Size {
    let size = use_state_eq(window_size);
    let set_size = size.setter();
    use_window_event("resize", Callback::from(move |_| set_size.set(window_size())));
    *size
}

fn window_size() -> Size {
    let pixels = |length: fn(&web_sys::Window) -> Result<JsValue, JsValue>| {
        web_sys::window().and_then(|it| length(&it).ok()?.as_f64()).unwrap_or_default() as f32
    };
    Size::new(pixels(web_sys::Window::inner_width), pixels(web_sys::Window::inner_height))
}

fn root_font_size() -> Option<f32> {
    let root = page::document()?.document_element()?;
    let style = web_sys::window()?.get_computed_style(&root).ok()??;
    // Rust's own float parser would add several KB to the download.
    Some(js_sys::parse_float(&style.get_property_value("font-size").ok()?) as f32)
}
