//! The fields of a form. Under each is its hint or, once it has been validated, its error.

use super::FormHandle;
use crate::engine::EntryError;
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// The on-screen keyboard that a field wants.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keyboard {
    Digits,
    /// Text that is not made of words, such as `3x3`.
    Code,
    /// A personal detail, by its `autocomplete` name.
    Words(&'static str),
}

#[derive(Properties, PartialEq)]
pub struct TextFieldProps {
    pub form: FormHandle,
    pub name: AttrValue,
    pub label: AttrValue,
    #[prop_or(Keyboard::Digits)]
    pub keyboard: Keyboard,
    pub error: Option<EntryError>,
    #[prop_or_default]
    pub hint: AttrValue,
    /// Whether its value is only a suggestion. The field then gets the focus, and typing replaces
    /// the value.
    #[prop_or_default]
    pub offered: bool,
    /// Buttons that go with it.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn TextField(props: &TextFieldProps) -> Html {
    let (form, name, offered) = (&props.form, &props.name, props.offered);
    let message = form.message(name, props.error);
    let (inputmode, autocomplete, autocapitalize) = match props.keyboard {
        Keyboard::Digits => ("numeric", "off", "off"),
        Keyboard::Code => ("text", "off", "off"),
        Keyboard::Words(purpose) => ("text", purpose, "words"),
    };
    let select = |event: FocusEvent| event.target_unchecked_into::<HtmlInputElement>().select();
    html! {
        <div class="field">
            <label for={name}>{ &props.label }</label>
            <input
                id={name}
                type="text"
                dir="auto"
                spellcheck="false"
                {inputmode}
                {autocomplete}
                {autocapitalize}
                value={form.get(name).to_owned()}
                data-next={(offered || props.error.is_some()).then_some("")}
                aria-invalid={message.as_ref().map(|_| "true")}
                aria-describedby={format!("{name}-note")}
                oninput={form.setter(name).reform(value_of)}
                onchange={form.on_leave(name)}
                onfocus={offered.then(|| Callback::from(select))}
            />
            { props.children.clone() }
            <FieldNote {name} {message} hint={&props.hint} />
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct RadioGroupProps {
    pub form: FormHandle,
    pub name: &'static str,
    pub legend: &'static str,
    /// Each value, its label, and a line that explains it.
    pub options: &'static [[&'static str; 3]],
    /// Whether the options are side by side, with only the chosen one explained.
    #[prop_or_default]
    pub in_a_row: bool,
    pub error: Option<EntryError>,
}

#[component]
pub fn RadioGroup(props: &RadioGroupProps) -> Html {
    let (form, name) = (&props.form, props.name);
    let message = form.message(name, props.error);
    let is_chosen = |value: &str| value.eq_ignore_ascii_case(form.get(name).trim());
    let chosen = props.options.iter().find(|option| props.in_a_row && is_chosen(option[0]));
    html! {
        <fieldset
            class={props.in_a_row.then_some("in-a-row")}
            role="radiogroup"
            tabindex="-1"
            aria-invalid={message.as_ref().map(|_| "true")}
            aria-describedby={format!("{name}-note")}
        >
            <legend>{ props.legend }</legend>
            <div class="options">
                for &[value, label, meaning] in props.options {
                    <label class="option">
                        <input
                            type="radio"
                            {name}
                            {value}
                            checked={is_chosen(value)}
                            oninput={form.setter(name).reform(value_of)}
                        />
                        <span class="name">{ label }</span>
                        if !props.in_a_row {
                            <span class="meaning">{ meaning }</span>
                        }
                    </label>
                }
            </div>
            <FieldNote {name} {message} hint={chosen.map_or("", |option| option[2])} />
        </fieldset>
    }
}

fn value_of(event: InputEvent) -> String {
    event.target_unchecked_into::<HtmlInputElement>().value()
}

#[derive(Properties, PartialEq)]
struct FieldNoteProps {
    name: AttrValue,
    message: Option<String>,
    hint: AttrValue,
}

#[component]
fn FieldNote(props: &FieldNoteProps) -> Html {
    let id = format!("{}-note", props.name);
    html! {
        // Screen readers announce an alert only if it is a new element.
        if let Some(message) = &props.message {
            <p key="fault" {id} class="note fault" role="alert" aria-live="assertive">
                { message }
            </p>
        } else {
            <p {id} class="note">{ &props.hint }</p>
        }
    }
}
