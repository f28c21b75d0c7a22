//! Downloads, uploads, the clipboard and the share sheet.

use super::page;
use super::promise::on_settled;
use gloo_timers::callback::Timeout;
use js_sys::{Array, Reflect};
use std::rc::Rc;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{Blob, BlobPropertyBag, HtmlElement, Navigator, ShareData, Url};

/// Long enough for any browser to have started the download.
const DOWNLOAD_GRACE_MS: u32 = 60_000;

/// Offers `text` as a download called `name`.
pub fn download(name: &str, text: &str) {
    offer(name, text);
}

fn offer(name: &str, text: &str) -> Option<()> {
    let options = BlobPropertyBag::new();
    options.set_type(match name.rsplit('.').next() {
        Some("json") => "application/json",
        Some("csv") => "text/csv;charset=utf-8",
        _ => "text/plain;charset=utf-8",
    });
    let parts = Array::of1(&text.into());
    let blob = Blob::new_with_str_sequence_and_options(&parts, &options).ok()?;
    let url = Url::create_object_url_with_blob(&blob).ok()?;
    let link = page::document()?.create_element("a").ok()?;
    link.set_attribute("href", &url).ok()?;
    link.set_attribute("download", name).ok()?;
    link.unchecked_ref::<HtmlElement>().click();
    Timeout::new(DOWNLOAD_GRACE_MS, move || drop(Url::revoke_object_url(&url))).forget();
    Some(())
}

/// Copies `text`, then tells `done` whether that worked.
pub fn copy(text: &str, done: impl Fn(bool) + 'static) {
    let clipboard = web_sys::window().map(|window| window.navigator().clipboard());
    // Pages that are not served securely have no clipboard.
    match clipboard.filter(|clipboard| clipboard.is_object()) {
        Some(clipboard) => {
            on_settled(&clipboard.write_text(text), Rc::new(move |result| done(result.is_ok())))
        }
        None => done(false),
    }
}

fn sharing_navigator() -> Option<Navigator> {
    let navigator = web_sys::window()?.navigator();
    (Reflect::has(&navigator, &"share".into()) == Ok(true)).then_some(navigator)
}

/// Whether the system has a share sheet.
pub fn can_share() -> bool {
    sharing_navigator().is_some()
}

/// Opens the system's share sheet with `text`. Calls `on_refused` if there is none or it fails, but
/// not if the user closes it.
pub fn share(text: &str, on_refused: impl Fn() + 'static) {
    let Some(navigator) = sharing_navigator() else {
        return on_refused();
    };
    let data = ShareData::new();
    data.set_text(text);
    let done = move |result: Result<(), JsValue>| {
        let name = |error| Reflect::get(&error, &"name".into()).ok()?.as_string();
        if result.is_err_and(|error| name(error).as_deref() != Some("AbortError")) {
            on_refused();
        }
    };
    on_settled(&navigator.share_with_data(&data), Rc::new(done));
}
