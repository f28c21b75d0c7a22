use crate::browser::files;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// A button. It is keyed by its label, so that focus never stays on one that has changed its job.
#[derive(Default)]
pub struct Button<'a> {
    pub label: &'a str,
    pub class: &'static str,
    /// Its keyboard shortcut.
    pub key: Option<&'static str>,
    /// Whether it is the next step, which gets the focus and answers to Enter.
    pub next: bool,
    pub disabled: bool,
    pub pressed: Option<bool>,
}

impl Button<'_> {
    pub fn on(self, action: Callback<()>) -> Html {
        let flag = |set: bool| if set { "true" } else { "false" };
        html! {
            <button
                key={self.label}
                type="button"
                class={self.class}
                data-next={self.next.then_some("")}
                aria-keyshortcuts={self.key}
                aria-pressed={self.pressed.map(flag)}
                disabled={self.disabled}
                onclick={action.reform(|_| ())}
            >
                {self.label}
            </button>
        }
    }
}

pub fn button(label: &str, action: Callback<()>) -> Html {
    let button = Button {
        label,
        class: "button",
        ..Button::default()
    };
    button.on(action)
}

/// A button that shows whether it is `pressed`.
pub fn toggle(label: &str, pressed: bool, action: Callback<()>) -> Html {
    let button = Button {
        label,
        class: "button",
        pressed: Some(pressed),
        ..Button::default()
    };
    button.on(action)
}

/// The one brass button.
pub fn next_button(label: &str, action: Callback<()>) -> Html {
    let button = Button {
        label,
        class: "button brass",
        key: Some("Enter"),
        next: true,
        ..Button::default()
    };
    button.on(action)
}

/// A link that looks like a button.
pub fn link(label: &str, href: &str) -> Html {
    anchor(label, href, false)
}

pub fn next_link(label: &str, href: &str) -> Html {
    anchor(label, href, true)
}

fn anchor(label: &str, href: &str, next: bool) -> Html {
    let class = if next { "button brass" } else { "button" };
    html! { <a key={label} {class} href={href.to_owned()} data-next={next.then_some("")}>{label}</a> }
}

/// A file input that gives `chosen` the file's bytes, or `None` if it has more than `limit`.
pub fn file_button(label: &'static str, limit: usize, chosen: Callback<Option<Vec<u8>>>) -> Html {
    let onchange = move |event: Event| {
        let input: HtmlInputElement = event.target_unchecked_into();
        let chosen = chosen.clone();
        match input.files().and_then(|files| files.get(0)) {
            Some(file) if file.size() > limit as f64 => chosen.emit(None),
            Some(file) => files::read(&file, move |bytes| chosen.emit(Some(bytes))),
            None => {}
        }
        // Or choosing the same file again would do nothing.
        input.set_value("");
    };
    html! { <label class="button file">{label}<input type="file" {onchange} /></label> }
}
