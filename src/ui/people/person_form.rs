use crate::engine::{Person, validate_detail};
use crate::storage::Player;
use crate::ui::Query;
use crate::ui::components::{
    Button, Confirm, Dialog, Form, Headline, Keyboard, SubmitButton, TextField, use_form,
};
use crate::ui::context::use_app;
use yew::prelude::*;

/// Each field's name, which is also its `autocomplete` purpose, and its label.
const FIELDS: [(&str, &str); 3] =
    [("given-name", "First name"), ("family-name", "Last name"), ("country-name", "Country")];

#[derive(Properties, PartialEq)]
pub struct PersonFormProps {
    /// Whose details to correct, or `None` for someone new.
    #[prop_or_default]
    pub editing: Option<Player>,
    /// Gets whether details were saved.
    pub on_close: Callback<bool>,
}

/// A dialog that registers someone, or corrects or removes them.
#[component]
pub fn PersonForm(PersonFormProps { editing, on_close }: &PersonFormProps) -> Html {
    let (app, removing) = (use_app(), use_state(|| false));
    let known = || {
        let person = editing.as_ref().and_then(|player| player.person.as_ref());
        let pairs = FIELDS.iter().zip(person.map_or([""; 3], Person::details));
        pairs.fold(Query::default(), |values, (field, value)| values.with(field.0, &value))
    };
    let form = use_form(&known, &Query::default());
    let close = {
        let refresh = app.refresh.clone();
        on_close.reform(move |saved| {
            refresh.emit(());
            saved
        })
    };

    if let Some(player) = editing.as_ref().filter(|_| *removing) {
        let remove = |with_play: bool| {
            let (store, player) = (app.store.clone(), player.clone());
            close.reform(move |()| {
                if with_play {
                    store.delete_play_of(&player);
                }
                store.remove_person(&player);
                false
            })
        };
        let keeping_play = remove(false);
        return html! {
            <Confirm
                question={format!("Remove {}?", player.first_name())}
                detail="Their games and scoreboard rows can stay under their name, or go with them for good."
                yes="Remove, and keep their games"
                on_answer={move |yes| if yes { keeping_play.emit(()) } else { removing.set(false) }}
            >
                <Button label="Remove with their games and scores" onclick={remove(true)} />
            </Confirm>
        };
    }

    let (title, detail) = match (editing, &app.player.person) {
        (Some(player), _) => {
            (format!("Correct {}’s details", player.first_name()), "Their games and scores follow.")
        }
        (None, Some(_)) => ("Add a player".to_owned(), "They get games and scores of their own."),
        (None, None) => (
            "Register".to_owned(),
            "It stays on this device. What you played as a guest stays yours.",
        ),
    };
    let on_submit = {
        let (editing, close) = (editing.clone(), close.clone());
        move |values: Query| {
            let [first, last, country] = FIELDS.map(|(name, _)| values.value(name));
            let person = Person::new(first, last, country)?;
            match &editing {
                Some(player) => app.store.correct(player, &person),
                None => app.store.register(&app.new_id(), &person),
            }
            close.emit(true);
            Ok(())
        }
    };
    let cancel = close.reform(|()| false);
    html! {
        <Dialog label={title.clone()} on_close={&cancel}>
            <Headline {title} {detail} />
            <Form form={form.clone()} {on_submit}>
                for (name, label) in FIELDS {
                    <TextField
                        form={form.clone()}
                        {name}
                        {label}
                        keyboard={Keyboard::Words(name)}
                        fault={validate_detail(form.get(name)).err()}
                    />
                }
            </Form>
            <div class="row">
                <SubmitButton label="Save" />
                <Button label="Back" onclick={cancel} />
                if editing.is_some() {
                    <Button label="Remove" onclick={move |()| removing.set(true)} />
                }
            </div>
        </Dialog>
    }
}
