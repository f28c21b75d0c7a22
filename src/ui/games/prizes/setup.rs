//! The page on which a table is chosen.

use super::opponents;
use crate::engine::EntryError;
use crate::engine::high_card::{PrizeTable, Settings};
use crate::storage::SavedGame;
use crate::storage::Slot;
use crate::storage::results::tables::TableResults;
use crate::ui::components::{Form, Headline, RadioGroup, Stage, SubmitButton, use_form};
use crate::ui::context::use_app;
use crate::ui::games::high_card::friends::{self, Friends};
use crate::ui::games::high_card::new_game::seated_game;
use crate::ui::play::{SeedField, SetupProps};
use crate::ui::{Query, Services};
use yew::prelude::*;

const TABLES: &[[&str; 3]] = &[
    ["1", "Table 1", "The easiest: each follows one simple rule."],
    ["2", "Table 2", "They have learnt to avoid traps."],
    ["3", "Table 3", "One of them thinks ahead."],
    ["4", "Table 4", "The hardest: all three think ahead."],
];

#[component]
pub fn PrizesSetup(setup: &SetupProps) -> Html {
    let app = use_app();
    let form = use_form(&|| initial_values(&app), &friends::with_fields(&setup.query));
    let table = form.get("table").parse::<PrizeTable>();
    let friends = friends::seated(&app, form.values()).map_or(0, |it| it.len() - 1);
    let on_submit = {
        let setup = setup.clone();
        move |values: Query| {
            game(&app, &values).map(|game| setup.start(&app.store, game, &Query::default()))
        }
    };
    html! {
        <Stage slot={Slot::Prizes} actions={html! { <SubmitButton label="Start" /> }}>
            <Headline title="Choose your table" detail="Win coins, and stay out of the traps." />
            <Form form={form.clone()} {on_submit} quick_start={setup.quick_start()}>
                <RadioGroup form={form.clone()} name="table" legend="Opponents" options={TABLES} in_a_row=true error={table.err()} />
                if let Ok(table) = table {
                    { opponents(table, 3_usize.saturating_sub(friends)) }
                }
                <Friends form={form.clone()} />
                if friends > 3 {
                    <p class="note fault" role="alert">{ "Prizes has four seats, so at most three friends can play." }</p>
                }
                <SeedField {form} hint="The same number gives the same cards. Only its first game here can go on the scoreboard." />
            </Form>
        </Stage>
    }
}

/// The game that a `start=1` link asks for.
pub fn quick_start(app: &Services, setup: &SetupProps) -> Result<SavedGame, EntryError> {
    game(app, &initial_values(app).overlaid(&friends::with_fields(&setup.query)))
}

fn initial_values(app: &Services) -> Query {
    Query::default().with("table", &TableResults::of(&app.store, &app.store.player()).current())
}

fn game(app: &Services, values: &Query) -> Result<SavedGame, EntryError> {
    let table = values.value("table").parse()?;
    seated_game(app, values, &|seed| Settings::prizes(seed, table))
}
