use super::questions::{AskIfSame, AskToJoin, AskToRemove};
use super::subject::Subject;
use crate::engine::{EntryError, validate_detail};
use crate::storage::{Details, Player, StorageFull};
use crate::ui::Query;
use crate::ui::components::{
    Button, Dialog, Form, Headline, Keyboard, SubmitButton, TextField, use_form,
};
use crate::ui::context::use_app;
use yew::prelude::*;

/// Each field's name, which is also its `autocomplete` purpose, and its label.
const FIELDS: [(&str, &str); 3] =
    [("given-name", "First name"), ("family-name", "Last name"), ("country-name", "Country")];

/// What the dialog shows.
#[derive(Clone, PartialEq)]
enum Step {
    Editing,
    /// The form again, after storage had no room for the change.
    Refused,
    AskingToRemove,
    AskingToJoin,
    /// These details were entered, and may be those of one of these players.
    AskingIfSame(Details, Vec<Player>),
}

#[derive(Properties, PartialEq)]
pub struct PersonFormProps {
    pub subject: Subject,
    /// Whether it asks for all three details, as the scoreboard needs. Otherwise a first name will do.
    #[prop_or_default]
    pub for_scoreboard: bool,
    /// Gets whether anything was changed.
    pub on_close: Callback<bool>,
}

/// A dialog that adds a player, or names, corrects, joins or removes one.
#[component]
pub fn PersonForm(
    &PersonFormProps { ref subject, for_scoreboard, ref on_close }: &PersonFormProps,
) -> Html {
    let (app, step) = (use_app(), use_state(|| Step::Editing));
    let player = subject.player().cloned().unwrap_or_default();
    let initial = || {
        let pairs = FIELDS.iter().zip(player.details.texts());
        pairs.fold(Query::default(), |values, (field, text)| values.with(field.0, &text))
    };
    let form = use_form(&initial, &Query::default());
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
        finish.reform(move |(details, same)| subject.save(&services, details, same))
    };
    let on_cancel = go_to.reform(|()| Step::Editing);
    match (*step).clone() {
        Step::AskingToRemove => {
            let (store, removed) = (app.store.clone(), player.clone());
            let on_remove =
                finish.reform(move |with_games| store.remove_player(&removed, with_games));
            return html! { <AskToRemove {player} {on_remove} {on_cancel} /> };
        }
        Step::AskingToJoin => return html! { <AskToJoin {player} on_save={save} {on_cancel} /> },
        Step::AskingIfSame(details, others) => {
            let subject = subject.clone();
            return html! { <AskIfSame {subject} {details} {others} on_save={save} {on_cancel} /> };
        }
        Step::Editing | Step::Refused => {}
    }

    let is_correction = matches!(subject, Subject::Correct(_));
    let shown = if for_scoreboard || is_correction { FIELDS.len() } else { 1 };
    let error = move |index: usize, text: &str| match validate_detail(text) {
        Err(EntryError::Empty(_)) if index > 0 && !for_scoreboard => None,
        detail => detail.err(),
    };
    let has_others = app.store.roster().active().any(|it| !it.is_guest() && !it.is(&player));
    let on_submit = {
        let (subject, go_to) = (subject.clone(), go_to.clone());
        move |values: Query| {
            let texts = FIELDS.map(|(name, _)| values.value(name));
            (0..shown).find_map(|index| error(index, texts[index])).map_or(Ok(()), Err)?;
            let details = Details::new(texts)?;
            match subject.possibly_same(&app.store.roster(), &details) {
                others if others.is_empty() => save.emit((details, None)),
                others => go_to.emit(Step::AskingIfSame(details, others)),
            }
            Ok(())
        }
    };
    let ((title, detail), close) = (subject.heading(), on_close.reform(|()| false));
    html! {
        <Dialog label={title.clone()} on_close={&close}>
            <Headline {title} {detail} />
            <Form form={form.clone()} {on_submit}>
                for (index, (name, label)) in FIELDS.into_iter().enumerate().take(shown) {
                    <TextField
                        form={form.clone()}
                        {name}
                        {label}
                        keyboard={Keyboard::Words(name)}
                        error={error(index, form.get(name))}
                        hint={if index > 0 && !for_scoreboard { "Optional. The scoreboard needs it." } else { "" }}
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
                <Button label="Back" onclick={close} />
                if is_correction {
                    <Button label="Remove" onclick={go_to.reform(|()| Step::AskingToRemove)} />
                }
            </div>
            if is_correction && has_others {
                <div class="row people">
                    <Button label="Listed twice?" class="link" onclick={go_to.reform(|()| Step::AskingToJoin)} />
                </div>
            }
        </Dialog>
    }
}
