use gloo_storage::{LocalStorage, Storage};
use js_sys::{Array, Map, Object};

/// Somewhere to keep text by key. The site has localStorage; tests bring their own.
pub trait Backend {
    /// The value under `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Puts `value` under `key`, and returns whether there was room.
    fn set(&self, key: &str, value: &str) -> bool;
    /// Removes `key`.
    fn remove(&self, key: &str);
    /// Every key, other sites' included.
    fn keys(&self) -> Vec<String>;
    /// Whether its values survive a reload.
    fn lasts(&self) -> bool {
        true
    }
}

/// The browser's localStorage or, if site data is blocked, a map that lasts as long as the page.
pub fn local_storage() -> Box<dyn Backend> {
    // gloo-storage throws where storage is blocked, so ask the window first.
    match web_sys::window().and_then(|window| window.local_storage().ok()?) {
        Some(_) => Box::new(LocalStorage::raw()),
        None => Box::new(Map::new()),
    }
}

impl Backend for web_sys::Storage {
    fn get(&self, key: &str) -> Option<String> {
        self.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set_item(key, value).is_ok()
    }

    fn remove(&self, key: &str) {
        let _ = self.remove_item(key);
    }

    fn keys(&self) -> Vec<String> {
        strings(&Object::keys(self))
    }
}

impl Backend for Map {
    fn get(&self, key: &str) -> Option<String> {
        self.get(&key.into()).as_string()
    }

    fn set(&self, key: &str, value: &str) -> bool {
        self.set(&key.into(), &value.into());
        true
    }

    fn remove(&self, key: &str) {
        self.delete(&key.into());
    }

    fn keys(&self) -> Vec<String> {
        strings(&Array::from(&self.keys()))
    }

    fn lasts(&self) -> bool {
        false
    }
}

fn strings(array: &Array) -> Vec<String> {
    array.iter().filter_map(|key| key.as_string()).collect()
}
