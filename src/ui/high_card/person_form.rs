use crate::engine::high_card::{Person, validate_detail};
use crate::storage::Slot;
use crate::ui::Query;
use crate::ui::env::use_env;
use crate::ui::widgets::{Keyboard, all, button, say, stage, submit, use_form};
use yew::prelude::*;

/// Each field's name, which is also its `autocomplete` purpose, and its label.
const FIELDS: [(&str, &str); 3] = [
    ("given-name", "First name"),
    ("family-name", "Last name"),
    ("country-name", "Country"),
];

#[derive(Properties, PartialEq)]
pub struct PersonFormProps {
    /// The id and information to correct, or `None` for someone new.
    pub editing: Option<(String, Person)>,
    pub saved: Callback<()>,
    pub cancel: Callback<()>,
}

#[function_component]
pub fn PersonForm(props: &PersonFormProps) -> Html {
    let env = use_env();
    let known = || {
        let mut values = Query::default();
        let details = props
            .editing
            .as_ref()
            .map_or([""; 3], |(_, it)| it.details());
        for ((name, _), value) in FIELDS.into_iter().zip(details) {
            values.set(name, value);
        }
        values
    };
    let form = use_form(&known, &Query::default());
    let field = |&(name, label): &(&'static str, &'static str)| {
        let fault = validate_detail(&form.get(name)).err();
        form.field(name, label, Keyboard::Words(name), fault, "")
    };
    let id = props.editing.as_ref().map(|(id, _)| id.clone());
    let [first, last, country] = FIELDS.map(|(name, _)| form.get(name));
    let accept = Person::new(&first, &last, &country).ok().map(|person| {
        let (env, id) = (env.clone(), id.clone());
        props.saved.reform(move |()| {
            env.store
                .save_person(&id.clone().unwrap_or_else(|| env.new_id()), &person);
        })
    });
    let remove = id.map(|id| {
        let store = env.store.clone();
        button(
            "Remove",
            props.cancel.reform(move |()| store.remove_person(&id)),
        )
    });
    let heading = say(
        "Player’s information",
        "For the scoreboard. It stays on this device.",
    );
    let actions = [
        submit("Save", true),
        button("Back", props.cancel.clone()),
        remove.unwrap_or_default(),
    ];
    let form = form.around(FIELDS.iter().map(field).collect(), accept);
    stage(
        Slot::HighCard,
        all([heading, form]),
        all(actions),
        Html::default(),
    )
}
