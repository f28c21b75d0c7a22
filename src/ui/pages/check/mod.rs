//! The page for checking C programs' outputs. What is given to it is never stored or sent.

mod class;
mod entries;
mod finding;
mod outputs;
mod seeds;
mod verdict;

use crate::browser::{address, page};
use crate::engine::referee::Program;
use crate::ui::Query;
use crate::ui::components::{Button, Form, Keyboard, Page, SubmitButton, TextField, use_form};
use class::ClassTable;
use entries::{entries, fields};
pub use finding::judge;
use outputs::{MOST_FILES, Outputs, use_verdicts};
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
    /// The URL's parameters: `game`, and the entries of its fields.
    pub query: Query,
}

#[component]
pub fn CheckPage(CheckPageProps { query }: &CheckPageProps) -> Html {
    let names = ["game", "seed", "dice", "players", "rounds"];
    let (form, field) = (use_form(&Query::default, &query.only(&names)), use_node_ref());
    let outputs = use_state(|| match address::history_state().as_deref() {
        Some(HAS_OUTPUTS) => LATEST.with_borrow(Outputs::clone),
        _ => Outputs::default(),
    });
    let (program, typed) = (entries::program(form.values()), entries(form.values()));
    let request = typed.ok().map(|typed| entries::query(program, typed).to_string());
    let verdicts = use_verdicts(&outputs, request.clone());

    let (shown, text) = (field.clone(), outputs.pasted.clone());
    use_effect_with((), move |()| {
        if let (Some(field), Some(text)) = (shown.cast::<HtmlTextAreaElement>(), text) {
            field.set_value(&text);
        }
    });
    use_effect_with(((*outputs).clone(), request), |(outputs, request)| {
        LATEST.set(outputs.clone());
        if let Some(request) = request {
            address::rewrite(&format!("#/check?{request}"), HAS_OUTPUTS);
        }
    });
    // On a phone the verdict comes below the fold.
    use_effect_with(((*outputs).clone(), verdicts.is_empty()), |_| {
        page::reveal("#verdict > :first-child > h2 + *")
    });

    let on_submit = {
        let (field, outputs) = (field.clone(), outputs.clone());
        move |values: Query| {
            entries(&values)?;
            outputs.set(
                match field.cast::<HtmlTextAreaElement>().filter(|_| !outputs.has_files()) {
                    Some(field) => Outputs::of_text(field.value()),
                    None => Outputs::of_files(outputs.files.to_vec()),
                },
            );
            Ok(())
        }
    };
    let open = {
        let (field, outputs) = (field.clone(), outputs.setter());
        Callback::from(move |files: Option<FileList>| {
            if let Some(files) = files.filter(|files| files.length() > 0) {
                field.cast::<HtmlTextAreaElement>().inspect(|field| field.set_value(""));
                outputs.set(Outputs::of_files(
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
    let choice = |label, choice| {
        let game = entries::query(choice, Default::default()).value("game").to_owned();
        let onclick = form.setter("game").reform(move |()| game.clone());
        html! { <Button {label} pressed={program == choice} {onclick} /> }
    };
    let entry = |[name, label, hint]: [&'static str; 3]| {
        let keyboard = if name == "dice" { Keyboard::Code } else { Keyboard::Digits };
        let error = entries(&form.values().only(&["game", name])).err();
        html! { <TextField key={name} form={form.clone()} {name} {label} {keyboard} {error} {hint} /> }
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
                    { choice("Cube Caesar", Program::Caesar) }
                    { choice("High Card", Program::HighCard) }
                </div>
                <div class="columns check">
                    <Form form={form.clone()} {on_submit} class="panel">
                        <div class="field">
                            <label for="output">{ "Output" }</label>
                            <textarea id="output" ref={field} {placeholder} wrap="off" spellcheck="false" autocomplete="off" translate="no" oninput={move |_| forget.set(Outputs::default())} />
                        </div>
                        <p class="note">{ "What did you type at its prompts? Leave these empty if the output shows it." }</p>
                        <div class="entries">{ for fields(program).map(entry) }</div>
                        <div class="row">
                            <SubmitButton label="Check" />
                            <label class="button file">{ "Open a file" }<input type="file" multiple=true {onchange} /></label>
                        </div>
                        <p class="note">{ format!("For a class, choose or drop up to {MOST_FILES} files at once.") }</p>
                    </Form>
                    <div class="side">
                        <div id="verdict" class="side" role="status" aria-live="polite">
                            { match (outputs.files.len(), typed, verdicts.first()) {
                                (0, ..) => Html::default(),
                                (_, Err(why), _) => html! { <p class="panel fault">{ format!("Correct the entry first. {why}") }</p> },
                                (count, ..) if count > MOST_FILES => html! { <p class="panel fault">{ format!("That is {count} files, and the limit is {MOST_FILES}. Choose fewer.") }</p> },
                                (1, _, Some((_, finding))) => html! { <Verdict {finding} /> },
                                (1, _, None) => html! { <p class="panel" aria-busy="true">{ "Checking…" }</p> },
                                (count, ..) => html! { <ClassTable verdicts={verdicts.clone()} {count} /> },
                            } }
                        </div>
                        if program == Program::Caesar {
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
