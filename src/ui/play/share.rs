use crate::browser::{files, page};
use crate::engine::high_card::{Origin, Person};
use crate::engine::{Record, Setup};
use crate::ui::links::{self, LONGEST_LINK};
use crate::ui::widgets::{self, CopyButton, all, button, group, line};
use crate::ui::words;
use yew::prelude::*;

/// The seed of the finished `record`, and its two links.
pub fn panel(record: &Record, person: Option<&Person>) -> Html {
    let setup = record.game().setup();
    let seed = match &setup {
        Setup::Caesar(game) => format!("Seed {}", game.seed()),
        Setup::PointMatch(game) => format!("Seed {}", game.seed()),
        Setup::HighCard(game) => match game.origin() {
            Origin::Seed(seed) => format!("Seed {seed}"),
            Origin::Daily(daily) => format!("The deal of {}", words::day(daily.date())),
        },
    };
    let watch = page::address(&links::watch(record, person));
    let watch = if watch.len() <= LONGEST_LINK {
        offer("Watch this game", "Copy watch link", watch)
    } else {
        let save = Callback::from(move |()| files::download("parlour-game.txt", &watch));
        let why = "This game is too long for a link. Its file opens from the History page.";
        all([line("note", why), button("Download game file", save)])
    };
    let play = page::address(&links::play(&setup));
    let play = offer("Play this deal yourself", "Copy play link", play);
    let hinted = if record.game().hinted() {
        ", played with hints"
    } else {
        ""
    };
    widgets::panel("Share", all([line("", &(seed + hinted)), watch, play]))
}

fn offer(name: &'static str, label: &'static str, address: String) -> Html {
    let anchor = html! { <a href={address.clone()}>{name}</a> };
    let text = Callback::from(move |()| address.clone());
    group(
        "row share",
        all([anchor, html! { <CopyButton {label} {text} /> }]),
    )
}
