//! The page for checking C programs' outputs. What is given to it is never stored or sent.

mod class;
mod outputs;
mod seeds;
mod verdict;

use crate::browser::{address, page};
use crate::engine::EntryError;
use crate::engine::caesar::{Sides, validate_sides};
use crate::ui::Query;
use crate::ui::components::{Button, Form, Keyboard, Page, SubmitButton, TextField, use_form};
use class::ClassTable;
use outputs::{Game, MOST_FILES, Outputs, use_verdicts};
use seeds::Seeds;
use std::cell::RefCell;
use verdict::Verdict;
use web_sys::{FileList, HtmlInputElement, HtmlTextAreaElement};
use yew::prelude::*;

/// Marks the entry of the tab's history that the latest outputs belong to.
const HAS_OUTPUTS: &str = "checked";

thread_local! {
    /// The latest outputs, so that Back from another page returns to them.
    static LATEST: RefCell<Outputs> = RefCell::default();
}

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
    let (form, field) = (use_form(&Query::default, &query.only(&["dice"])), use_node_ref());
    let outputs = use_state(|| match address::history_state().as_deref() {
        Some(HAS_OUTPUTS) => LATEST.with_borrow(Outputs::clone),
        _ => Outputs::None,
    });
    let game = if *is_caesar { dice(form.values()).map(Game::Caesar) } else { Ok(Game::HighCard) };
    let verdicts = use_verdicts(&outputs, game.ok());

    let (shown, text) = (field.clone(), outputs.pasted());
    use_effect_with((), move |()| {
        if let (Some(field), Some(text)) = (shown.cast::<HtmlTextAreaElement>(), text) {
            field.set_value(&text);
        }
    });
    use_effect_with(((*outputs).clone(), game), |(outputs, game)| {
        LATEST.set(outputs.clone());
        if let Ok(game) = game {
            address::rewrite(&format!("#/check?{}", game.query()), HAS_OUTPUTS);
        }
    });
    // On a phone the verdict comes below the fold.
    use_effect_with(((*outputs).clone(), verdicts.is_empty()), |_| {
        page::reveal("#verdict > :first-child > h2 + *")
    });

    let on_submit = {
        let (is_caesar, field, outputs) = (*is_caesar, field.clone(), outputs.clone());
        move |values: Query| {
            let _ = if is_caesar { dice(&values)? } else { None };
            if let (Some(field), false) = (field.cast::<HtmlTextAreaElement>(), outputs.has_files())
            {
                outputs.set(Outputs::Pasted(field.value().into()));
            }
            Ok(())
        }
    };
    let open = {
        let (field, outputs) = (field.clone(), outputs.setter());
        Callback::from(move |files: Option<FileList>| {
            if let Some(files) = files.filter(|files| files.length() > 0) {
                field.cast::<HtmlTextAreaElement>().inspect(|field| field.set_value(""));
                outputs.set(Outputs::Files(
                    (0..files.length()).filter_map(|index| files.get(index)).collect(),
                ));
            }
        })
    };
    let onchange = {
        let open = open.clone();
        move |event: Event| {
            let input: HtmlInputElement = event.target_unchecked_into();
            open.emit(input.files());
            // Otherwise choosing the same files again would do nothing.
            input.set_value("");
        }
    };
    let ondrop = open.reform(|event: DragEvent| {
        // Dropped text is left to the field.
        event
            .data_transfer()?
            .files()
            .filter(|files| files.length() > 0)
            .inspect(|_| event.prevent_default())
    });
    let choice = |label, caesar: bool| {
        let choose = is_caesar.setter();
        html! { <Button {label} pressed={*is_caesar == caesar} onclick={move |()| choose.set(caesar)} /> }
    };
    let placeholder = match outputs.has_files() {
        true => "Paste here to replace the files.",
        false => "Paste, or drop files here.",
    };
    let forget = outputs.setter();
    html! {
        <Page title="Check your program">
            <div class="page" {ondrop} ondragover={|event: DragEvent| event.prevent_default()}>
                <p class="note">
                    { "Paste what it printed, in any wording, and learn the first line that breaks a rule. Nothing leaves this device." }
                </p>
                <div class="row" role="group" aria-label="Game">
                    { choice("Cube Caesar", true) }
                    { choice("High Card", false) }
                </div>
                <div class="columns check">
                    <Form form={form.clone()} {on_submit} class="panel">
                        <div class="field">
                            <label for="output">{ "Output" }</label>
                            <textarea id="output" ref={field} {placeholder} wrap="off" spellcheck="false" autocomplete="off" translate="no" oninput={move |_| forget.set(Outputs::None)} />
                        </div>
                        if *is_caesar {
                            <TextField form={form.clone()} name="dice" label="Dice" keyboard={Keyboard::Code} error={game.err()} hint="Like 3x3. Left empty, they are taken from the output or its rolls." />
                        }
                        <div class="row">
                            <SubmitButton label="Check" />
                            <label class="button file">{ "Open a file" }<input type="file" multiple=true {onchange} /></label>
                        </div>
                        <p class="note">{ format!("For a class, choose or drop up to {MOST_FILES} files at once.") }</p>
                    </Form>
                    <div class="side">
                        <div id="verdict" class="side" role="status" aria-live="polite">
                            { match (outputs.count(), game, verdicts.first()) {
                                (0, ..) => Html::default(),
                                (_, Err(why), _) => html! { <p class="panel fault">{ format!("Correct the dice first. {why}") }</p> },
                                (count, ..) if count > MOST_FILES => html! { <p class="panel fault">{ format!("That is {count} files, and the limit is {MOST_FILES}. Choose fewer.") }</p> },
                                (1, _, verdict) => verdict.map(|(_, checked)| html! { <Verdict checked={checked.clone()} /> }).unwrap_or_default(),
                                (count, ..) => html! { <ClassTable verdicts={verdicts.clone()} {count} /> },
                            } }
                        </div>
                        if *is_caesar {
                            <Seeds />
                        } else {
                            <p class="panel note">
                                { "High Card is judged on your program’s own decks, in Classic. It needs each shuffled deck, each player’s cards, the scores and the winner." }
                            </p>
                        }
                    </div>
                </div>
            </div>
        </Page>
    }
}
