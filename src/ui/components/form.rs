//! Forms that keep an invalid value as it was typed, and show the error beside it.

use crate::browser::{focus, page};
use crate::engine::EntryError;
use crate::ui::Query;
use std::rc::Rc;
use yew::prelude::*;

/// The id of the page's one form, by which a button outside it submits it.
const FORM_ID: &str = "entry";

/// What has been typed into a form.
#[derive(Clone, PartialEq)]
struct FormState {
    values: Query,
    /// The fields whose errors are shown: those filled in by a link, or that lost the focus after
    /// an edit.
    checked: Query,
    /// How many submissions have failed validation. After the first, every error is shown.
    failed_submits: usize,
    edited: bool,
}

enum Edit {
    Set(AttrValue, String),
    Leave(AttrValue),
    Refuse,
}

impl Reducible for FormState {
    type Action = Edit;

    fn reduce(mut self: Rc<Self>, edit: Edit) -> Rc<Self> {
        let state = Rc::make_mut(&mut self);
        match edit {
            Edit::Set(name, value) => {
                state.values.set(&name, &value);
                state.edited = true;
            }
            Edit::Leave(name) => state.checked.set(&name, ""),
            Edit::Refuse => state.failed_submits += 1,
        }
        self
    }
}

/// A form's values as of this render, and callbacks to change them.
#[derive(Clone)]
pub struct FormHandle {
    rendered: Rc<FormState>,
    latest: UseReducerHandle<FormState>,
}

impl PartialEq for FormHandle {
    fn eq(&self, other: &Self) -> bool {
        self.rendered == other.rendered
    }
}

/// A form that starts with `defaults`, overlaid with the values `from_link` by a link.
#[hook]
pub fn use_form(defaults: &dyn Fn() -> Query, from_link: &Query) -> FormHandle {
    let latest = use_reducer(|| FormState {
        values: defaults().overlaid(from_link),
        checked: from_link.clone(),
        failed_submits: 0,
        edited: false,
    });
    let rendered = Rc::new((*latest).clone());
    FormHandle { rendered, latest }
}

impl FormHandle {
    pub fn get(&self, name: &str) -> &str {
        self.rendered.values.value(name)
    }

    pub fn values(&self) -> &Query {
        &self.rendered.values
    }

    /// Whether anything has been entered since it opened.
    pub fn is_edited(&self) -> bool {
        self.rendered.edited
    }

    /// A callback that puts its text into the field `name`.
    pub fn setter(&self, name: &str) -> Callback<String> {
        let (state, name) = (self.latest.dispatcher(), AttrValue::from(name.to_owned()));
        Callback::from(move |value| state.dispatch(Edit::Set(name.clone(), value)))
    }

    /// A callback for when the field `name` loses the focus after an edit.
    pub(super) fn on_leave(&self, name: &AttrValue) -> Callback<Event> {
        let (state, name) = (self.latest.dispatcher(), name.clone());
        Callback::from(move |_| state.dispatch(Edit::Leave(name.clone())))
    }

    /// The error message of the field `name`, if it is time to show it.
    pub(super) fn message(&self, name: &str, error: Option<EntryError>) -> Option<String> {
        let is_due = self.rendered.failed_submits > 0 || self.rendered.checked.get(name).is_some();
        error.filter(|_| is_due).map(|error| error.to_string())
    }
}

#[derive(Properties, PartialEq)]
pub struct FormProps {
    pub form: FormHandle,
    /// Called with the values. If it fails, every error is shown and the first invalid field gets
    /// the focus.
    pub on_submit: Callback<Query, Result<(), EntryError>>,
    /// Whether it is submitted as soon as it appears, to show why a `start=1` link was refused.
    #[prop_or_default]
    pub quick_start: bool,
    #[prop_or_default]
    pub class: Option<&'static str>,
    pub children: Html,
}

#[component]
pub fn Form(props: &FormProps) -> Html {
    use_effect_with(props.form.rendered.failed_submits, |&failed_submits| {
        if failed_submits > 0 {
            page::find("details:has([aria-invalid])")
                .map(|closed| closed.set_attribute("open", ""));
            focus::go_to("[aria-invalid]");
        }
    });
    // On a slow device typing can run ahead of the render, so this takes the latest values.
    let (state, on_submit) = (props.form.latest.clone(), props.on_submit.clone());
    let submit = Callback::from(move |()| {
        if on_submit.emit(state.values.clone()).is_err() {
            state.dispatch(Edit::Refuse);
        }
    });
    let onsubmit = submit.reform(|event: SubmitEvent| event.prevent_default());
    use_effect_with(props.quick_start, move |&quick_start| {
        if quick_start {
            submit.emit(());
        }
    });
    html! { <form id={FORM_ID} class={props.class} {onsubmit}>{ props.children.clone() }</form> }
}

#[derive(Properties, PartialEq)]
pub struct SubmitButtonProps {
    pub label: &'static str,
    /// Whether it makes a decision that has to be seen first; see `browser::input_lock`.
    #[prop_or_default]
    pub decides: bool,
}

/// The primary button of the page's form. It is the next step unless a field is.
#[component]
pub fn SubmitButton(&SubmitButtonProps { label, decides }: &SubmitButtonProps) -> Html {
    html! { <button key={label} class="button primary" form={FORM_ID} data-next="" data-decision={decides.then_some("")}>{ label }</button> }
}
