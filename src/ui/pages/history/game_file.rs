use crate::browser::address;
use crate::ui::components::{FileButton, Panel};
use crate::ui::{Route, links};
use yew::prelude::*;

/// Room for the longest record, in UTF-16.
const LARGEST_FILE_BYTES: usize = links::LONGEST_RECORD * 2;

/// Opens a game that came as a file.
#[component]
pub fn GameFile() -> Html {
    let fault = use_state(|| None);
    let set_fault = fault.setter();
    let on_read = move |text| {
        set_fault.set(open(text).err().map(|why| format!("This file can’t be opened. {why}")))
    };
    html! {
        <Panel title="From a friend">
            <p class="note">{ "A game too long for a link comes as a file." }</p>
            <FileButton label="Open a game file" most_bytes={LARGEST_FILE_BYTES} {on_read} />
            <p class="fault" role="alert" aria-live="assertive">{ (*fault).clone() }</p>
        </Panel>
    }
}

/// Goes to the game in the `text` of a file, which holds a link too long to send as one.
fn open(text: Option<String>) -> Result<(), String> {
    let text = text.ok_or("It is larger than the limit of 4 MB.")?;
    let hash = links::find_watch(&text)
        .ok_or("It is not a Parlour game file. Backups are restored in Settings.")?;
    links::read_watch(&Route::parse(&hash).1).map_err(|why| why.to_string())?;
    address::go(&hash);
    Ok(())
}
