use super::seats::friend_ids;
use crate::engine::{Person, validate_detail};
use crate::storage::{Player, StorageFull};
use crate::ui::components::{
    Button, Confirm, Dialog, Form, Headline, Keyboard, SubmitButton, TextField, use_form,
};
use crate::ui::context::use_app;
use crate::ui::{Query, Services};
use yew::prelude::*;

/// Each field's name, which is also its `autocomplete` purpose, and its label.
const FIELDS: [(&str, &str); 3] =
    [("given-name", "First name"), ("family-name", "Last name"), ("country-name", "Country")];

/// Whom the form is for.
#[derive(Clone, Default, PartialEq)]
pub enum Subject {
    /// Someone new, who then becomes the current player.
    #[default]
    New,
    /// Someone whose details are to be corrected, or who is to be removed.
    Registered(Player),
    /// A friend who has played under this id and name without registering.
    Friend { id: String, name: String },
}

impl Subject {
    fn initial_values(&self) -> Query {
        let details = match self {
            Self::New => [""; 3],
            Self::Registered(player) => player.person.as_ref().map_or([""; 3], Person::details),
            Self::Friend { name, .. } => {
                let (first, last) = name.split_once(' ').unwrap_or((name, ""));
                [first, last, ""]
            }
        };
        let pairs = FIELDS.iter().zip(details);
        pairs.fold(Query::default(), |values, (field, value)| values.with(field.0, &value))
    }

    fn id(&self) -> &str {
        match self {
            Self::New => "",
            Self::Registered(player) => player.registered_id().unwrap_or_default(),
            Self::Friend { id, .. } => id,
        }
    }

    fn save(&self, services: &Services, person: &Person) -> Result<(), StorageFull> {
        let (store, now) = (&services.store, (services.now)());
        match self {
            Self::New => store.register(&services.new_id(), person, now),
            Self::Registered(_) => store.correct(self.id(), person, now),
            Self::Friend { id, .. } => {
                store.register_friend(&services.new_id(), std::slice::from_ref(id), person, now)
            }
        }
    }

    /// Whether someone else already has the details of `person`, so that the two would be merged.
    fn would_merge(&self, services: &Services, person: &Person) -> bool {
        let is_other = |same: &Player| !same.owns(self.id());
        matches!(self, Self::Registered(_))
            && services.store.roster().with_details(person).is_some_and(is_other)
    }
}

/// Registers `person` with the games that they played as an unregistered friend, and makes them the
/// current player.
fn register_as_friend(services: &Services, person: &Person) -> Result<(), StorageFull> {
    let store = &services.store;
    store.register_friend(
        &services.new_id(),
        &friend_ids(store, person),
        person,
        (services.now)(),
    )?;
    store.roster().with_details(person).inspect(|player| store.switch_player(player));
    Ok(())
}

/// What the dialog shows.
#[derive(Clone, PartialEq)]
enum Step {
    Editing,
    /// The form again, after storage had no room for the change.
    Refused,
    AskingToRemove,
    /// These details were entered, and someone else has them.
    AskingToMerge(Person),
    /// These details were entered, and an unregistered friend has played under the name.
    AskingIfFriend(Person),
}

#[derive(Properties, PartialEq)]
pub struct PersonFormProps {
    #[prop_or_default]
    pub subject: Subject,
    /// Gets whether anything was changed.
    pub on_close: Callback<bool>,
}

/// A dialog that registers someone, or corrects or removes them.
#[component]
pub fn PersonForm(PersonFormProps { subject, on_close }: &PersonFormProps) -> Html {
    let (app, step) = (use_app(), use_state(|| Step::Editing));
    let form = use_form(&|| subject.initial_values(), &Query::default());
    let set_step = step.setter();
    let go_to = Callback::from(move |next| set_step.set(next));
    let finish = {
        let (on_close, go_to) = (on_close.clone(), go_to.clone());
        Callback::from(move |result| match result {
            Ok(()) => on_close.emit(true),
            Err(StorageFull) => go_to.emit(Step::Refused),
        })
    };
    let save = {
        let (services, subject) = (app.services.clone(), subject.clone());
        finish.reform(move |person: Person| subject.save(&services, &person))
    };
    let remove = |with_play: bool| {
        let (store, id) = (app.store.clone(), subject.id().to_owned());
        finish.reform(move |()| store.remove_person(&id, with_play))
    };
    let answer = |on_yes: Callback<()>| {
        let go_to = go_to.clone();
        move |yes| if yes { on_yes.emit(()) } else { go_to.emit(Step::Editing) }
    };

    match (&*step, subject) {
        (Step::AskingToRemove, Subject::Registered(player)) => {
            return html! {
                <Confirm
                    key="remove"
                    question={format!("Remove {}?", player.first_name())}
                    detail="Their games and scores can stay under their name, or go with them for good. Friends keep the games that they played together."
                    yes="Remove, and keep their games"
                    on_answer={answer(remove(false))}
                >
                    <Button label="Remove with their games and scores" onclick={remove(true)} />
                </Confirm>
            };
        }
        (Step::AskingToMerge(person), _) => {
            let ([first, last, country], person) = (person.details(), person.clone());
            return html! {
                <Confirm
                    key="merge"
                    question="Are they the same person?"
                    detail={format!("{first} {last} from {country} has played here too. If you go on, the two become one player with all the games and scores of both. This can’t be undone.")}
                    yes="Yes, make them one"
                    on_answer={answer(save.reform(move |()| person.clone()))}
                />
            };
        }
        (Step::AskingIfFriend(person), _) => {
            let [entered, friend] = [person.clone(), person.clone()];
            let services = app.services.clone();
            let as_friend = finish.reform(move |()| register_as_friend(&services, &friend));
            return html! {
                <Confirm
                    key="friend"
                    question={format!("Did {} play here as a friend?", person.given_name())}
                    detail="A friend of that name has played on this device. If it was them, they get those games, and the guest keeps the guest’s."
                    yes="Yes, it was them"
                    on_answer={answer(as_friend)}
                >
                    <Button label="No, someone else" onclick={save.reform(move |()| entered.clone())} />
                </Confirm>
            };
        }
        _ => {}
    }

    let (title, detail) = match (subject, &app.player.person) {
        (Subject::Registered(player), _) => (
            format!("Correct {}’s details", player.first_name()),
            "They keep their games and scores.",
        ),
        (Subject::Friend { name, .. }, _) => (
            format!("Register {name}"),
            "The name stays on this device. This game becomes theirs too.",
        ),
        (_, Some(_)) => ("Add a player".to_owned(), "They get games and scores of their own."),
        (_, None) => (
            "Register".to_owned(),
            "The name stays on this device. What you played as a guest stays yours.",
        ),
    };
    let on_submit = {
        let (subject, go_to) = (subject.clone(), go_to.clone());
        move |values: Query| {
            let [first, last, country] = FIELDS.map(|(name, _)| values.value(name));
            let person = Person::new(first, last, country)?;
            match subject.would_merge(&app, &person) {
                true => go_to.emit(Step::AskingToMerge(person)),
                false if subject == Subject::New && !friend_ids(&app.store, &person).is_empty() => {
                    go_to.emit(Step::AskingIfFriend(person));
                }
                false => save.emit(person),
            }
            Ok(())
        }
    };
    let cancel = on_close.reform(|()| false);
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
                        error={validate_detail(form.get(name)).err()}
                    />
                }
            </Form>
            if *step == Step::Refused {
                <p class="fault" role="alert" aria-live="assertive">
                    { "Storage is full, so nothing was changed. Clear old games in History, then try again." }
                </p>
            }
            <div class="row">
                <SubmitButton label="Save" />
                <Button label="Back" onclick={cancel} />
                if matches!(subject, Subject::Registered(_)) {
                    <Button label="Remove" onclick={go_to.reform(|()| Step::AskingToRemove)} />
                }
            </div>
        </Dialog>
    }
}
