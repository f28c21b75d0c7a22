//! The page for checking a C program's output. What is pasted here is never stored or sent.

mod seeds;
mod verdict;

use crate::browser::{address, page};
use crate::engine::EntryError;
use crate::engine::caesar::{Sides, validate_sides};
use crate::engine::referee::{
    LONGEST_OUTPUT_BYTES, Report, Ruling, TooLong, check_caesar, check_high_card,
};
use crate::ui::Query;
use crate::ui::components::{
    Button, FileButton, Form, Keyboard, Page, SubmitButton, TextField, use_form,
};
use seeds::Seeds;
use std::rc::Rc;
use verdict::{Checked, Verdict};
use web_sys::HtmlTextAreaElement;
use yew::prelude::*;

/// A longer file is judged without being put in the field, which would take seconds to lay it out.
const LONGEST_SHOWN_BYTES: usize = 300_000;

#[derive(Properties, PartialEq)]
pub struct CheckPageProps {
    /// The URL's parameters: `game` and `dice`.
    pub query: Query,
}

fn dice(values: &Query) -> Result<Option<Sides>, EntryError> {
    match validate_sides(values.value("dice")) {
        Err(EntryError::Empty(_)) => Ok(None),
        sides => sides.map(Some),
    }
}

#[component]
pub fn CheckPage(CheckPageProps { query }: &CheckPageProps) -> Html {
    let is_caesar = use_state(|| query.value("game") != "high-card");
    let form = use_form(&Query::default, &query.only(&["dice"]));
    let (field, long_file, checked) =
        (use_node_ref(), use_state(|| None::<Rc<str>>), use_state(|| None));
    // On a phone the verdict comes below the fold.
    use_effect_with((*checked).clone(), |_| page::reveal("#verdict > :first-child"));

    let judge = {
        let (is_caesar, checked) = (*is_caesar, checked.setter());
        Callback::from(move |(output, sides): (Result<Rc<str>, TooLong>, Option<Sides>)| {
            checked.set(Some(output.and_then(|output| {
                let check = |caesar| {
                    if caesar { check_caesar(&output, sides) } else { check_high_card(&output) }
                };
                let is_enough = |report: &Report| !matches!(report.ruling(), Ruling::TooLittle(_));
                let report = check(is_caesar)?;
                let is_other_game = !is_enough(&report) && is_enough(&check(!is_caesar)?);
                Ok(Rc::new(Checked::new(report, &output, is_other_game)))
            })));
        })
    };
    let on_submit = {
        let (is_caesar, field, long_file, judge) =
            (*is_caesar, field.clone(), (*long_file).clone(), judge.clone());
        move |values: Query| {
            let sides = if is_caesar { dice(&values)? } else { None };
            let typed = || {
                field.cast::<HtmlTextAreaElement>().map_or(Ok("".into()), |field| {
                    TooLong::check(field.text_length() as usize).map(|()| field.value().into())
                })
            };
            judge.emit((long_file.clone().map_or_else(typed, Ok), sides));
            Ok(())
        }
    };
    let on_read = {
        let (field, long_file, sides) =
            (field.clone(), long_file.setter(), dice(form.values()).ok().flatten());
        judge.reform(move |text: Option<String>| {
            let output = text.map(Rc::<str>::from).ok_or(TooLong);
            if let (Ok(output), Some(field)) = (&output, field.cast::<HtmlTextAreaElement>()) {
                let is_long = output.len() > LONGEST_SHOWN_BYTES;
                field.set_value(if is_long { "" } else { output });
                long_file.set(is_long.then(|| output.clone()));
            }
            (output, sides)
        })
    };
    let choice = |label, game: &'static str| {
        let (is_caesar, checked) = (is_caesar.clone(), checked.setter());
        let pressed = *is_caesar == (game == "caesar");
        let onclick = move |()| {
            address::rewrite(&format!("#/check?game={game}"), "");
            is_caesar.set(game == "caesar");
            checked.set(None);
        };
        html! { <Button {label} {pressed} {onclick} /> }
    };
    let placeholder =
        long_file.as_ref().map(|_| "The file is too long to show here. Check judges all of it.");
    let set_checked = checked.setter();
    let oninput = move |_| {
        long_file.set(None);
        set_checked.set(None);
    };
    html! {
        <Page title="Check your program">
            <p class="note">
                { "Paste what it printed, and learn the first line that breaks a rule. Nothing leaves this device." }
            </p>
            <div class="row" role="group" aria-label="Game">
                { choice("Cube Caesar", "caesar") }
                { choice("High Card", "high-card") }
            </div>
            <div class="columns check">
                <Form form={form.clone()} {on_submit} class="panel">
                    <div class="field">
                        <label for="output">{ "Output" }</label>
                        <textarea
                            id="output"
                            ref={field}
                            {placeholder}
                            wrap="off"
                            spellcheck="false"
                            autocomplete="off"
                            translate="no"
                            {oninput}
                        />
                    </div>
                    if *is_caesar {
                        <TextField
                            form={form.clone()}
                            name="dice"
                            label="Dice"
                            keyboard={Keyboard::Code}
                            error={dice(form.values()).err()}
                            hint="Like 3x3. Left empty, they are taken from the output or its rolls."
                        />
                    }
                    <div class="row">
                        <SubmitButton label="Check" />
                        <FileButton
                            label="Open a file"
                            most_bytes={LONGEST_OUTPUT_BYTES}
                            {on_read}
                        />
                    </div>
                </Form>
                <div class="side">
                    <div id="verdict" class="side" role="status" aria-live="polite">
                        { match &*checked {
                            None => Html::default(),
                            Some(Ok(checked)) => html! { <Verdict checked={checked.clone()} /> },
                            Some(Err(why)) => html! { <p class="panel fault">{why.to_string()}</p> },
                        } }
                    </div>
                    if *is_caesar {
                        <Seeds />
                    } else {
                        <p class="panel note">
                            { "High Card is judged on your program’s own decks, in Classic. Its lines need the phrases of Parlour’s transcript: press Check with nothing pasted to see them." }
                        </p>
                    }
                </div>
            </div>
        </Page>
    }
}
