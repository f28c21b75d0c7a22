//! What the games' set-up forms share.

use super::GameUi;
use crate::engine::{EntryError, parse_seed};
use crate::storage::{Listing, SavedGame, Slot, Store};
use crate::ui::Query;
use crate::ui::components::{Button, FormHandle, TextField};
use crate::ui::context::{Services, use_app};
use crate::ui::hooks::use_store;
use yew::prelude::*;

/// The props of every game's start page.
#[derive(Properties, PartialEq, Clone)]
pub struct SetupProps {
    /// The values that a link fills in.
    pub query: Query,
    pub on_start: Callback<SavedGame>,
    /// Opens the stored game with this id.
    pub on_resume: Callback<String>,
}

impl SetupProps {
    /// Whether the URL has `start=1`, which starts the game without showing the form.
    pub fn quick_start(&self) -> bool {
        self.query.value("start") == "1"
    }

    /// The initial values of the form of `slot`: `defaults`, overlaid with the last choices.
    ///
    /// A link that fills in the form must give everyone the same game, so then only the player's
    /// name is taken from the last choices.
    pub fn initial_values(&self, store: &Store, slot: Slot, defaults: &str) -> Query {
        let last = Query::parse(&store.last_choices(slot));
        Query::parse(defaults).overlaid(&match self.query.is_empty() || self.quick_start() {
            true => last,
            false => last.only(&["name", "by"]),
        })
    }

    /// Starts `game`. The form's `choices` are remembered if they are for playing alone.
    pub fn start(&self, store: &Store, game: SavedGame, choices: &Query) {
        if !self.quick_start() && !game.has_friends() {
            store.remember_choices(game.slot(), &choices.to_string());
        }
        self.on_start.emit(SavedGame { quick_start: self.quick_start(), ..game });
    }
}

/// Makes the game that a `start=1` link asks for, unless a value in the link is refused.
pub type NewGame = fn(&Services, &SetupProps) -> Result<SavedGame, EntryError>;

/// A start page that skips `form` for a `start=1` link. If the link is refused, the form shows why.
pub fn with_quick_start(
    new_game: NewGame,
    form: Callback<SetupProps, Html>,
) -> Callback<SetupProps, Html> {
    let start = Callback::from(move |(app, setup): (Services, SetupProps)| {
        new_game(&app, &setup).map(|game| setup.start(&app.store, game, &Query::default())).is_ok()
    });
    Callback::from(move |setup: SetupProps| match setup.quick_start() {
        true => html! { <QuickStart {setup} start={&start} form={&form} /> },
        false => form.emit(setup),
    })
}

#[derive(Properties, PartialEq)]
struct QuickStartProps {
    setup: SetupProps,
    /// Starts the game, and returns whether it could.
    start: Callback<(Services, SetupProps), bool>,
    form: Callback<SetupProps, Html>,
}

#[component]
fn QuickStart(QuickStartProps { setup, start, form }: &QuickStartProps) -> Html {
    let (app, is_refused) = (use_app(), use_state_eq(|| false));
    let (start, link, set_refused) = (start.clone(), setup.clone(), is_refused.setter());
    use_effect_with((), move |()| set_refused.set(!start.emit((app.services, link))));
    html! { if *is_refused { { form.emit(setup.clone()) } } }
}

#[derive(Properties, PartialEq)]
pub struct InProgressNoticeProps {
    pub slot: Slot,
    pub game_ui: &'static dyn GameUi,
    /// Gets the game's id.
    pub on_resume: Callback<String>,
}

/// The offer to continue the player's game in progress, if they have one.
#[component]
pub fn InProgressNotice(props: &InProgressNoticeProps) -> Html {
    let game = use_store(|store| store.in_progress(props.slot, &store.player()));
    html! {
        if let Some(Listing { id, record, .. }) = game {
            <div class="notice">
                <p>{ format!("In progress: {}.", props.game_ui.describe(&record.setup)) }</p>
                <Button label="Continue it" onclick={props.on_resume.reform(move |()| id.clone())} />
            </div>
        }
    }
}

/// Reads `text` as a 32-bit seed, or as none if it is empty.
pub fn optional_seed(text: &str) -> Result<Option<u32>, EntryError> {
    match parse_seed(text) {
        Err(EntryError::Empty(_)) => Ok(None),
        seed => seed.map(Some),
    }
}

#[derive(Properties, PartialEq)]
pub struct SeedFieldProps {
    pub form: FormHandle,
    /// What to say under a seed that is given.
    pub hint: &'static str,
}

/// The field for an [`optional_seed`].
#[component]
pub fn SeedField(SeedFieldProps { form, hint }: &SeedFieldProps) -> Html {
    let seed = optional_seed(form.get("seed"));
    let hint = match seed {
        Ok(Some(_)) => hint,
        _ => "Optional. A number that picks the cards or dice, so that a game can be played again.",
    };
    html! { <TextField form={form.clone()} name="seed" label="Seed" error={seed.err()} {hint} /> }
}
