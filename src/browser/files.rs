//! Downloads, uploads and the clipboard.

use super::page;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Promise, Uint8Array};
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, File, HtmlElement, Url};

/// Long enough for any browser to have started the download.
const DOWNLOAD_GRACE_MS: u32 = 2000;

/// Offers `text` as a download called `name`.
pub fn download(name: &str, text: &str) {
    offer(name, text);
}

fn offer(name: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(match name.ends_with(".json") {
        true => "application/json",
        false => "text/plain;charset=utf-8",
    });
    let parts = Array::of1(&text.into());
    let blob = Blob::new_with_str_sequence_and_options(&parts, &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link = page::document()?.create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || {
        drop(Url::revoke_object_url(&url))
    })
    .forget();
    Some(())
}

/// Copies `text`, then tells `done` whether that worked.
pub fn copy(text: &str, done: impl Fn(bool) + 'static) {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    // Pages that are not served securely have no clipboard.
    match clipboard.filter(|clipboard| clipboard.is_object()) {
        Some(clipboard) => settled(
            &clipboard.write_text(text),
            Box::new(move |result| done(result.is_some())),
        ),
        None => done(false),
    }
}

/// Reads `file`, then gives `done` its bytes: none if it could not be read.
pub fn read(file: &File, done: impl Fn(Vec<u8>) + 'static) {
    let bytes = |buffer: JsValue| Uint8Array::new(&buffer).to_vec();
    settled(
        &file.array_buffer(),
        Box::new(move |buffer| done(buffer.map(bytes).unwrap_or_default())),
    );
}

fn settled(promise: &Promise, done: Box<dyn Fn(Option<JsValue>)>) {
    let either = Closure::<dyn FnMut(JsValue)>::new(move |value: JsValue| {
        done((!value.is_instance_of::<js_sys::Error>()).then_some(value));
    });
    let _ = promise.then2(&either, &either);
    either.forget();
}
