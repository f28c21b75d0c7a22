//! What the games' set-up forms share.

use super::GameUi;
use crate::engine::{EntryError, parse_seed};
use crate::storage::{SavedGame, Slot, Store};
use crate::ui::Query;
use crate::ui::components::{FormHandle, TextField};
use crate::ui::context::use_app;
use yew::prelude::*;

/// The props of every game's start page.
#[derive(Properties, PartialEq, Clone)]
pub struct SetupProps {
    /// The values that a link fills in.
    pub query: Query,
    pub on_start: Callback<SavedGame>,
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

#[derive(Properties, PartialEq)]
pub struct QuickStartProps {
    pub game_ui: &'static dyn GameUi,
    pub setup: SetupProps,
    pub start_page: Callback<SetupProps, Html>,
}

/// Starts the game of a `start=1` link. If the link is refused, the start page shows why.
#[component]
pub fn QuickStart(
    &QuickStartProps { game_ui, ref setup, ref start_page }: &QuickStartProps,
) -> Html {
    let (app, is_refused) = (use_app(), use_state(|| false));
    let (link, set_refused) = (setup.clone(), is_refused.setter());
    use_effect_with((), move |()| match game_ui.quick_start(&app, &link) {
        Ok(game) => link.start(&app.store, game, &Query::default()),
        Err(_) => set_refused.set(true),
    });
    html! { if *is_refused { { start_page.emit(setup.clone()) } } }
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
        _ => "Optional. Left empty, one is drawn.",
    };
    html! { <TextField form={form.clone()} name="seed" label="Seed" error={seed.err()} {hint} /> }
}
