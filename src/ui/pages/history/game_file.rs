use crate::browser::page;
use crate::storage::decode_text;
use crate::ui::widgets::{all, file_button, line, panel};
use crate::ui::{Route, links};
use yew::prelude::*;

/// Room for the longest record, in UTF-16.
const LARGEST_FILE_BYTES: usize = links::LONGEST_RECORD * 2;

/// Opens a game that came as a file. `refused` gets the reason if it can't, to come back as `fault`.
pub fn opener(fault: &str, refused: Callback<String>) -> Html {
    let chosen = refused.reform(|file| open_game(file).err().unwrap_or_default());
    let content = all([
        line("note", "A game too long for a link comes as a file."),
        file_button("Open a game file", LARGEST_FILE_BYTES, chosen),
        html! { <p class="fault" role="alert">{fault}</p> },
    ]);
    panel("From a friend", content)
}

/// Goes to the game in a file, which holds a link too long to send as one.
fn open_game(file: Option<Vec<u8>>) -> Result<(), String> {
    let refused = |why: &str| format!("This file can’t be opened. {why}");
    let text = decode_text(&file.ok_or_else(|| refused("It is larger than the limit of 4 MB."))?);
    let text: String = text.split_ascii_whitespace().collect();
    let hash = text.find('#').map_or("", |start| &text[start..]);
    let (Route::Watch, query) = Route::parse(hash) else {
        return Err(refused(
            "It is not a Parlour game file. Backups are restored in Settings.",
        ));
    };
    links::read_watch(&query).map_err(|why| refused(&why.to_string()))?;
    page::go(hash);
    Ok(())
}
