//! Forms whose refused entries keep what was typed, with the reason beside them.

use super::span;
use crate::browser::page;
use crate::engine::EntryError;
use crate::ui::Query;
use crate::ui::hooks::{Model, use_model};
use crate::ui::words::capitalised;
use gloo_timers::callback::Timeout;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The on-screen keyboard that a field wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    Digits,
    /// Text that is not a word.
    Code,
    /// A personal detail, by its `autocomplete` name.
    Words(&'static str),
}

struct Entries {
    values: Query,
    /// The fields whose faults are shown: those given by a link, or left after typing.
    judged: Query,
    submitted: bool,
}

/// What has been typed into a form.
#[derive(Clone)]
pub struct Form(Model<Entries>);

/// A form that starts with `defaults`, overlaid with the values `given` by a link.
#[hook]
pub fn use_form(defaults: &dyn Fn() -> Query, given: &Query) -> Form {
    Form(use_model(|| {
        let mut values = defaults();
        for (name, value) in &given.0 {
            values.set(name, value);
        }
        Entries {
            values,
            judged: given.clone(),
            submitted: false,
        }
    }))
}

/// The brass button of the page's form. It is the `next` step unless a field is.
pub fn submit(label: &'static str, next: bool) -> Html {
    html! {
        <button key={label} class="button brass" form="entry" data-next={next.then_some("")}>
            {label}
        </button>
    }
}

impl Form {
    pub fn get(&self, name: &str) -> String {
        self.0.get().values.get(name).unwrap_or_default().to_owned()
    }

    /// The values of `names`, as a query string.
    pub fn query(&self, names: &[&str]) -> String {
        let mut query = Query::default();
        for name in names {
            query.set(name, &self.get(name));
        }
        query.to_string()
    }

    /// A callback that puts its text into the field `name`.
    pub fn setter(&self, name: &'static str) -> Callback<String> {
        self.0
            .callback(move |form, value: String| form.values.set(name, &value))
    }

    fn shown(&self, name: &str, fault: Option<EntryError>) -> Option<String> {
        let form = self.0.get();
        let judged = form.submitted || form.judged.get(name).is_some();
        fault.filter(|_| judged).map(|fault| fault.to_string())
    }

    fn typed(&self, name: &'static str) -> Callback<InputEvent> {
        let value = |event: InputEvent| event.target_unchecked_into::<HtmlInputElement>().value();
        self.setter(name).reform(value)
    }

    /// A text field. Under it stands its `fault`, once that is due, or else the `hint`.
    pub fn field(
        &self,
        name: &'static str,
        label: &'static str,
        keyboard: Keyboard,
        fault: Option<EntryError>,
        hint: &str,
    ) -> Html {
        let (value, message) = (self.get(name), self.shown(name, fault));
        let (inputmode, autocomplete, autocapitalize) = match keyboard {
            Keyboard::Digits => ("numeric", "off", "off"),
            Keyboard::Code => ("text", "off", "off"),
            Keyboard::Words(purpose) => ("text", purpose, "words"),
        };
        html! {
            <div class="field">
                <label for={name}>{label}</label>
                <input
                    id={name}
                    type="text"
                    dir="auto"
                    spellcheck="false"
                    {inputmode}
                    {autocomplete}
                    {autocapitalize}
                    {value}
                    data-next={fault.map(|_| "")}
                    aria-invalid={message.as_ref().map(|_| "true")}
                    aria-describedby={format!("{name}-note")}
                    oninput={self.typed(name)}
                    onchange={self.0.callback(move |form, _| form.judged.set(name, ""))}
                />
                {note(name, message, hint)}
            </div>
        }
    }

    /// Radio buttons, one for each of `options`: a value, and a line that explains it.
    pub fn choice(
        &self,
        name: &'static str,
        legend: &'static str,
        options: &[(&'static str, &'static str)],
        fault: Option<EntryError>,
    ) -> Html {
        let (chosen, message) = (self.get(name), self.shown(name, fault));
        let option = |&(value, meaning): &(&'static str, &'static str)| {
            let checked = value.eq_ignore_ascii_case(chosen.trim());
            html! {
                <label class="option">
                    <input type="radio" {name} {value} {checked} oninput={self.typed(name)} />
                    {span("name", &capitalised(value))}
                    {span("meaning", meaning)}
                </label>
            }
        };
        html! {
            <fieldset
                role="radiogroup"
                tabindex="-1"
                aria-invalid={message.as_ref().map(|_| "true")}
                aria-describedby={format!("{name}-note")}
            >
                <legend>{legend}</legend>
                {super::group("options", options.iter().map(option).collect())}
                {note(name, message, "")}
            </fieldset>
        }
    }

    /// The form around `fields`. Submitting it calls `accept`, or with none shows every fault.
    pub fn around(&self, fields: Html, accept: Option<Callback<()>>) -> Html {
        let drawn = self.0.get().values.clone();
        let onsubmit = self.0.callback(move |form, event: SubmitEvent| {
            event.prevent_default();
            form.submitted = true;
            let later = |then: fn()| drop(Timeout::new(0, then).forget());
            match &accept {
                // On a slow device typing can run ahead of the render that `accept` was made in.
                _ if form.values != drawn => later(|| page::submit("#entry")),
                Some(accept) => accept.emit(()),
                None => later(|| page::focus("[aria-invalid]")),
            }
        });
        html! { <form id="entry" {onsubmit}>{fields}</form> }
    }
}

fn note(name: &str, fault: Option<String>, hint: &str) -> Html {
    let class = if fault.is_some() {
        "note fault"
    } else {
        "note"
    };
    html! {
        <p id={format!("{name}-note")} key={class} {class} role={fault.as_ref().map(|_| "alert")}>
            {fault.as_deref().unwrap_or(hint)}
        </p>
    }
}
