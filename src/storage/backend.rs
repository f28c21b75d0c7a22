use gloo_storage::{LocalStorage, Storage};
use wasm_bindgen::JsValue;

/// Somewhere to keep text by key. The site has localStorage; tests bring their own.
pub trait Backend {
    /// The value under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Whether `value` is what is under `key`.
    fn holds(&self, key: &str, value: &str) -> bool {
        self.get(key).as_deref() == Some(value)
    }
    /// Puts `value` under `key`, and returns whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    /// Removes `key`.
    fn remove(&self, key: &str);
    /// Every key, other sites' included.
    fn keys(&self) -> Vec<String>;
}

/// The browser's localStorage, or `None` if site data is blocked.
pub fn local_storage() -> Option<Box<dyn Backend>> {
    // gloo-storage throws where storage is blocked, so ask the window first.
    web_sys::window()?.local_storage().ok()??;
    Some(Box::new(LocalStorage::raw()))
}

impl Backend for web_sys::Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    // Text goes out of the wasm several times faster than it comes in, so JavaScript compares.
    fn holds(&self, key: &str, value: &str) -> bool {
        js_sys::Reflect::get(self, &key.into()).is_ok_and(|held| held == JsValue::from_str(value))
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        let keys = js_sys::Object::keys(self);
        keys.iter()
            .filter_map(|key| JsValue::as_string(&key))
            .collect()
    }
}
