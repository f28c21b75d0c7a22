use super::{SLOT, contest::emblem};
use crate::engine::point_match::{Mode, Settings};
use crate::ui::Query;
use crate::ui::components::{Form, Headline, RadioGroup, Stage, SubmitButton, use_form};
use crate::ui::context::use_app;
use crate::ui::play::{SeedField, SetupProps, optional_seed};
use yew::prelude::*;

const MODES: &[[&str; 3]] = &[
    ["classic", "Classic", "Free play: start with $50, and stay as long as you like."],
    ["challenge", "Challenge", "Reach $1,000 within 8 games. Every bet matters."],
];

#[component]
pub fn PointMatchSetup(props: &SetupProps) -> Html {
    let app = use_app();
    let form = use_form(&|| props.initial_values(&app.store, SLOT, "mode=classic"), &props.query);
    let on_submit = {
        let props = props.clone();
        move |values: Query| {
            let seed = optional_seed(values.value("seed"))?.unwrap_or_else(&*app.random);
            let settings = Settings::new(seed, values.value("mode").parse()?);
            props.start(&app.store, app.new_game(settings.into()), &values.only(&["mode"]));
            Ok(())
        }
    };
    html! {
        <Stage slot={SLOT} actions={html! { <SubmitButton label="Start" /> }}>
            <div class="middle">
                { emblem() }
                <Headline
                    title="Point Match"
                    detail="Race the computer to the point. A win pays three to one."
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
                <SeedField {form} hint="The same seed always gives the same dice." />
            </Form>
            <p class="note">
                { "These seeds are Parlour’s own, and not those of C’s rand()." }
            </p>
        </Stage>
    }
}
