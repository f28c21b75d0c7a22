use super::{ResultsUi, answer::first_name};
use crate::browser::{address, files};
use crate::engine::Record;
use crate::storage::{Player, SavedGame, Slot, Store};
use crate::ui::Query;
use crate::ui::components::{Button, CopyButton, Keyboard, Panel, TextField, use_form};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::links::{self, LONGEST_LINK};
use std::rc::Rc;
use yew::prelude::*;

/// The name on links to `game`.
pub fn signature(store: &Store, game: &SavedGame) -> String {
    let registered = game.host.as_ref().map(|person| person.given_name().to_owned());
    registered.or_else(|| store.signature()).unwrap_or_default()
}

/// The address that offers `game` as a score to beat, if it is short enough to send.
pub fn beat_link(store: &Store, game: &SavedGame) -> Option<String> {
    let roster = store.roster();
    let sender = roster.owner(game.host_id()).map_or(game.host_id(), Player::sender_id);
    let hash = links::beat(&game.record, game.host.as_ref(), &signature(store, game), sender);
    Some(address::absolute(&hash)).filter(|link| link.len() < LONGEST_LINK)
}

#[derive(Properties, PartialEq)]
pub struct SharePanelProps {
    pub game_ui: &'static dyn ResultsUi,
    pub record: Rc<Record>,
    /// The game, if it was played on this device.
    pub saved: Option<SavedGame>,
}

/// The seed of a finished game, and its links.
#[component]
pub fn SharePanel(props: &SharePanelProps) -> Html {
    let (game_ui, game) = (props.game_ui, props.record.game());
    let host = props.saved.as_ref().and_then(|saved| saved.host.as_ref());
    let contested = props.saved.as_ref().filter(|_| game_ui.contest(&game.setup()).is_some());
    let beat = use_store(|store| beat_link(store, contested?));
    let deal = game_ui.deal(&game.setup());
    let origin =
        deal.get("seed").map_or(game_ui.describe(&game.setup()), |seed| format!("Seed {seed}"));
    let watch = address::absolute(&links::watch(&props.record, host));
    let play = address::absolute(&links::play(Slot::of(&game.setup()), &deal));
    let hinted = if game.hinted() { ", played with hints" } else { "" };
    html! {
        <Panel title="Share">
            <p>{ origin + hinted }</p>
            if let Some(href) = beat {
                <SharedLink name="Beat this score" copy="Copy link to beat" {href} />
                if host.is_none() {
                    <SignatureField />
                }
            }
            if watch.len() <= LONGEST_LINK {
                <SharedLink name="Watch this game" copy="Copy watch link" href={watch} />
            } else {
                <p class="note">
                    { "This game is too long for a link. Its file opens from the History page." }
                </p>
                <Button
                    label="Download game file"
                    onclick={move |()| files::download("parlour-game.txt", &watch)}
                />
            }
            <SharedLink name="Play this deal yourself" copy="Copy play link" href={play} />
        </Panel>
    }
}

/// The name that a guest signs links with.
#[component]
fn SignatureField() -> Html {
    let (store, stored) =
        (use_app().services.store, use_store(Store::signature).unwrap_or_default());
    let form = use_form(&|| Query::default().with("signature", &stored), &Query::default());
    let typed = first_name(form.get("signature"));
    // Keeps the field up to date, as the name can also be entered when sending a score back.
    let (show, shown) = (form.setter("signature"), typed.clone().unwrap_or_default());
    use_effect_with(stored, move |stored| {
        if *stored != shown {
            show.emit(stored.clone());
        }
    });
    let oninput = move |event: InputEvent| {
        let typed = event.target_unchecked_into::<web_sys::HtmlInputElement>().value();
        store.set_signature(&first_name(&typed).unwrap_or_default());
    };
    html! {
        <div {oninput}>
            <TextField
                {form}
                name="signature"
                label="Sign it"
                keyboard={Keyboard::Words("given-name")}
                error={typed.err()}
                hint="Your first name, so that friends know whose score it is."
            />
        </div>
    }
}

#[derive(Properties, PartialEq)]
struct SharedLinkProps {
    name: &'static str,
    /// The label of the button that copies it.
    copy: &'static str,
    href: AttrValue,
}

#[component]
fn SharedLink(props: &SharedLinkProps) -> Html {
    let href = props.href.clone();
    html! {
        <div class="row share">
            <a href={&props.href}>{ props.name }</a>
            <CopyButton label={props.copy} text={move |()| href.to_string()} />
        </div>
    }
}
