//! Opens a friend's link or game file. An installed copy of the site has no address bar, and on an
//! iPhone a tapped link opens in Safari, which has other saves.

use crate::browser::{address, focus};
use crate::ui::components::{Button, FileButton, Panel};
use crate::ui::{Route, links};
use web_sys::HtmlInputElement;
use yew::prelude::*;

/// Room for the longest record, in UTF-16.
const LARGEST_FILE_BYTES: usize = links::LONGEST_RECORD * 2;

/// The panel with a field for a link and a button for a game file.
#[component]
pub fn FromFriend() -> Html {
    html! {
        <Panel title="From a friend">
            <LinkForm />
            <GameFile />
        </Panel>
    }
}

/// A button that focuses the link field. It shows on narrow screens, where the panel is far down.
pub fn shortcut() -> Html {
    let onclick = |()| focus::go_to("#pasted-link");
    html! { <Button label="Got a link?" class="button to-pasted-link" {onclick} /> }
}

#[component]
fn LinkForm() -> Html {
    let (field, error) = (use_node_ref(), use_state_eq(|| None));
    let onsubmit = {
        let (field, error) = (field.clone(), error.setter());
        move |event: SubmitEvent| {
            event.prevent_default();
            let text = field.cast::<HtmlInputElement>().map(|it| it.value()).unwrap_or_default();
            error.set(open_pasted(&text).err());
        }
    };
    let set_error = error.setter();
    html! {
        <form class="with-button" {onsubmit}>
            <div class="field">
                <label for="pasted-link">{ "Paste a link" }</label>
                <input
                    id="pasted-link"
                    ref={field}
                    type="text"
                    inputmode="url"
                    spellcheck="false"
                    autocomplete="off"
                    autocapitalize="off"
                    aria-invalid={error.is_some().then_some("true")}
                    aria-describedby="pasted-link-note"
                    oninput={move |_| set_error.set(None)}
                />
                <button class="button">{ "Open link" }</button>
                // Screen readers announce an alert only if it is a new element.
                if let Some(error) = &*error {
                    <p key="error" id="pasted-link-note" class="note fault" role="alert">{ error }</p>
                } else {
                    <p id="pasted-link-note" class="note">
                        { "You can paste your friend’s whole message. If they sent a file, open it below." }
                    </p>
                }
            </div>
        </form>
    }
}

#[component]
fn GameFile() -> Html {
    let error = use_state(|| None);
    let set_error = error.setter();
    let on_read = move |text| {
        set_error.set(open_file(text).err().map(|why| format!("This file can’t be opened. {why}")))
    };
    html! {
        <>
            <FileButton label="Open a game file" most_bytes={LARGEST_FILE_BYTES} {on_read} />
            <p class="fault" role="alert" aria-live="assertive">{ (*error).clone() }</p>
        </>
    }
}

/// Goes to the link in the pasted `text`, or says why it can't.
fn open_pasted(text: &str) -> Result<(), String> {
    let hash = links::find(text).ok_or(match text.trim() {
        "" => "The field is empty. Paste your friend’s link or message into it.",
        _ => "There is no Parlour link in this text. Copy the whole link, with the part after #/.",
    })?;
    open(&hash).map_err(|why| format!("{}. {why}", links::REFUSED))
}

/// Goes to the game in the `text` of a file, or says why it can't. A file too large has no text.
fn open_file(text: Option<String>) -> Result<(), String> {
    let text = text.ok_or("It is larger than the limit of 4 MB.")?;
    let hash = links::find(&text)
        .filter(|hash| matches!(Route::parse(hash).0, Route::Watch | Route::Beat))
        .ok_or("It is not a Parlour game file. Backups are restored in Settings.")?;
    open(&hash).map_err(|why| why.to_string())
}

/// Goes to `hash`, unless it holds a damaged game: the player then stays here to try again.
fn open(hash: &str) -> Result<(), links::LinkError> {
    match Route::parse(hash) {
        (Route::Watch, query) => drop(links::read_watch(&query)?),
        (Route::Beat, query) => drop(links::read_beat(&query)?),
        _ => {}
    }
    address::go(hash);
    Ok(())
}
