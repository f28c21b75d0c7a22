use super::GameUi;
use crate::browser::{address, files};
use crate::engine::{Person, Record, validate_detail};
use crate::storage::Slot;
use crate::ui::Query;
use crate::ui::components::{Button, CopyButton, Keyboard, Panel, TextField, use_form};
use crate::ui::context::{AppContext, use_app};
use crate::ui::links::{self, LONGEST_LINK};
use std::rc::Rc;
use yew::prelude::*;

/// Where the name that a guest signs with is remembered, among the set-ups' last choices.
const SIGNATURE: Slot = Slot("signature");

/// The name on links to a game of `person`.
pub fn signature(app: &AppContext, person: Option<&Person>) -> String {
    match person.or(app.player.person.as_ref()) {
        Some(person) => person.details()[0].to_owned(),
        None => app.store.last_choices(SIGNATURE),
    }
}

/// The address that offers `record` as a score to beat, if it is short enough to send.
pub fn beat_link(app: &AppContext, record: &Record, person: Option<&Person>) -> Option<String> {
    let link = address::absolute(&links::beat(record, person, &signature(app, person)));
    (link.len() < LONGEST_LINK).then_some(link)
}

#[derive(Properties, PartialEq)]
pub struct SharePanelProps {
    pub game_ui: &'static dyn GameUi,
    pub record: Rc<Record>,
    pub person: Option<Person>,
    /// Whether it was played on this device.
    #[prop_or(true)]
    pub own: bool,
}

/// The seed of a finished game, and its links.
#[component]
pub fn SharePanel(props: &SharePanelProps) -> Html {
    let (app, game_ui, game) = (use_app(), props.game_ui, props.record.game());
    let person = props.person.as_ref();
    let form = use_form(
        &|| Query::default().with("signature", &app.store.last_choices(SIGNATURE)),
        &Query::default(),
    );
    let sign = {
        let store = app.store.clone();
        move |event: InputEvent| {
            let typed = event.target_unchecked_into::<web_sys::HtmlInputElement>().value();
            let first_name =
                typed.split_whitespace().next().and_then(|it| validate_detail(it).ok());
            store.remember_choices(SIGNATURE, &first_name.unwrap_or_default());
        }
    };
    let fault =
        form.get("signature").split_whitespace().next().and_then(|it| validate_detail(it).err());

    let watch = address::absolute(&links::watch(&props.record, person));
    let play = address::absolute(&links::play(game_ui.slot(), &game_ui.deal(&game.setup())));
    let contest = game_ui.contest(&game.setup()).filter(|_| props.own);
    let hinted = if game.hinted() { ", played with hints" } else { "" };
    html! {
        <Panel title="Share">
            <p>{ game_ui.origin(&game.setup()) + hinted }</p>
            if let Some(href) = contest.and_then(|_| beat_link(&app, &props.record, person)) {
                <SharedLink name="Beat this score" copy="Copy link to beat" {href} />
                if person.is_none() && app.player.person.is_none() {
                    <div oninput={sign}>
                        <TextField
                            {form}
                            name="signature"
                            label="Sign it"
                            keyboard={Keyboard::Words("given-name")}
                            {fault}
                            hint="Your first name, so that friends know whose score it is."
                        />
                    </div>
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
