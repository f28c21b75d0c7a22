use super::contest::emblem;
use crate::engine::EntryError;
use crate::engine::point_match::{Mode, Settings};
use crate::storage::SavedGame;
use crate::storage::Slot;
use crate::ui::components::{Form, Headline, RadioGroup, Stage, SubmitButton, use_form};
use crate::ui::context::use_app;
use crate::ui::play::{SeedField, SetupProps, optional_seed};
use crate::ui::{Query, Services};
use yew::prelude::*;

const MODES: &[[&str; 3]] = &[
    ["classic", "Free play", "Start with $50, and play as long as you like."],
    ["challenge", "Challenge", "Turn $50 into $1,000 within 8 games."],
];

#[component]
pub fn PointMatchSetup(props: &SetupProps) -> Html {
    let app = use_app();
    let form = use_form(&|| initial_values(&app, props), &props.query);
    let on_submit = {
        let props = props.clone();
        move |values: Query| {
            game(&app, &values).map(|game| props.start(&app.store, game, &values.only(&["mode"])))
        }
    };
    html! {
        <Stage slot={Slot::PointMatch} actions={html! { <SubmitButton label="Start" /> }}>
            <div class="middle">
                { emblem() }
                <Headline
                    title="Point Match"
                    detail="Bet on a dice game against the computer. A win adds three times your bet."
                />
            </div>
            <Form form={form.clone()} {on_submit} quick_start={props.quick_start()}>
                <RadioGroup
                    form={form.clone()}
                    name="mode"
                    legend="Mode"
                    options={MODES}
                    error={form.get("mode").parse::<Mode>().err()}
                />
                <SeedField {form} hint="The same number always gives the same dice." />
            </Form>
        </Stage>
    }
}

/// The game that a `start=1` link asks for.
pub fn quick_start(app: &Services, props: &SetupProps) -> Result<SavedGame, EntryError> {
    game(app, &initial_values(app, props).overlaid(&props.query))
}

fn initial_values(app: &Services, props: &SetupProps) -> Query {
    props.initial_values(&app.store, Slot::PointMatch, "mode=classic")
}

fn game(app: &Services, values: &Query) -> Result<SavedGame, EntryError> {
    let seed = optional_seed(values.value("seed"))?.unwrap_or_else(&*app.random);
    Ok(app.new_game(Settings::new(seed, values.value("mode").parse()?).into()))
}
