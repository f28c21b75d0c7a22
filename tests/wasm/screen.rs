//! Mounts the app, and uses it by the names on its buttons and fields.

use gloo_storage::{LocalStorage, Storage};
use gloo_timers::future::TimeoutFuture;
use parlour::testing::site::{App, AppProps, Backend, Pace, Preferences, Services};
use std::{cell::Cell, rc::Rc};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement, HtmlInputElement};
use yew::AppHandle;

/// The seed that the app "draws" first.
pub const DRAWN: u32 = 1000;

pub struct Screen {
    root: Element,
    app: Option<AppHandle<App>>,
}

pub fn stored(part: &str) -> Vec<(String, String)> {
    let storage = LocalStorage::raw();
    let mut keys = Backend::keys(&storage);
    keys.retain(|key| key.contains(part));
    keys.sort();
    keys.into_iter().map(|key| (key.clone(), Backend::get(&storage, &key).unwrap())).collect()
}

/// Waits until the page is drawn. On a busy machine Yew spreads that over several tasks.
async fn settle() {
    TimeoutFuture::new(0).await;
    yew::scheduler::flush().await;
}

impl Screen {
    /// The app at `hash` on an empty device, with its own clock and entropy.
    pub async fn open(hash: &str) -> Self {
        stored("parlour.").iter().for_each(|(key, _)| LocalStorage::delete(key));
        let window = web_sys::window().unwrap();
        window.history().unwrap().replace_state_with_url(&0.into(), "", Some(hash)).unwrap();
        let document = window.document().unwrap();
        let root = document.create_element("div").unwrap();
        root.set_id("app");
        document.body().unwrap().append_child(&root).unwrap();
        let next = Cell::new(DRAWN);
        let services = Services {
            date_at: Services::of_browser().date_at,
            now: Rc::new(|| 1_800_000_000_000),
            random: Rc::new(move || next.replace(next.get() + 1)),
            ..Services::of_browser()
        };
        services
            .store
            .set_preferences(Preferences { pace: Pace::Instant, ..Preferences::default() });
        let app = Some(
            yew::Renderer::<App>::with_root_and_props(root.clone(), AppProps { services }).render(),
        );
        settle().await;
        Self { root, app }
    }

    pub fn all(&self, selector: &str) -> Vec<HtmlElement> {
        let nodes = self.root.query_selector_all(selector).unwrap();
        (0..nodes.length()).map(|index| nodes.get(index).unwrap().unchecked_into()).collect()
    }

    fn named(&self, selector: &str, name: &str) -> Option<HtmlElement> {
        self.all(selector).into_iter().find(|element| element.text_content().unwrap() == name)
    }

    pub fn offers(&self, button: &str) -> bool {
        self.named("button", button).is_some()
    }

    pub async fn press(&self, buttons: &[&str]) {
        for name in buttons {
            let button = self.named("button", name);
            self.click(&button.unwrap_or_else(|| panic!("no {name} in: {}", self.text()))).await;
        }
    }

    pub async fn click(&self, button: &HtmlElement) {
        button.click();
        settle().await;
    }

    pub fn field(&self, label: &str) -> HtmlInputElement {
        let id = self.named("label", label).unwrap().get_attribute("for").unwrap();
        self.all(&format!("#{id}")).remove(0).unchecked_into()
    }

    pub async fn fill(&self, label: &str, text: &str) {
        self.field(label).set_value(text);
        self.field(label).dispatch_event(&web_sys::Event::new("input").unwrap()).unwrap();
        settle().await;
    }

    /// The message beside a refused field.
    pub fn fault(&self, label: &str) -> Option<String> {
        let field = self.field(label);
        field.get_attribute("aria-invalid")?;
        self.all(&format!("#{}", field.get_attribute("aria-describedby")?))[0].text_content()
    }

    /// The words on the table, or on the set-up.
    pub fn text(&self) -> String {
        self.all(".board, .felt")[0].text_content().unwrap()
    }

    #[track_caller]
    pub fn assert_shows(&self, text: &str) {
        assert!(self.text().contains(text), "no “{text}” in: {}", self.text());
    }

    pub async fn wait_for(&self, selector: &str) -> HtmlElement {
        for _ in 0..2000 {
            if let Some(found) = self.all(selector).into_iter().next() {
                return found;
            }
            TimeoutFuture::new(5).await;
        }
        panic!("no {selector} in: {}", self.text());
    }

    pub async fn transcript(&self) -> String {
        self.all("details:has(#transcript)")[0].set_attribute("open", "").unwrap();
        self.wait_for("#transcript:has(span)").await.text_content().unwrap()
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        self.app.take().unwrap().destroy();
        self.root.remove();
    }
}
