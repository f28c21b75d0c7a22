//! Telling players apart on screen.

use crate::storage::{Player, Roster, Store};
use crate::ui::components::{Button, Dialog, Headline};
use crate::ui::hooks::use_store;
use yew::prelude::*;

/// `name`, with a number after it if some of those `before` it have it too: "Ann (2)".
pub fn numbered<'a>(name: &str, before: impl Iterator<Item = &'a str>) -> String {
    match before.filter(|other| *other == name).count() {
        0 => name.to_owned(),
        earlier => format!("{name} ({})", earlier + 1),
    }
}

/// The name of `player`, with their country or a number if someone else in `roster` has it too.
pub(super) fn label(roster: &Roster, player: &Player) -> String {
    let name = |it: &Player| [it.first_name(), it.details.texts()[1]].join(" ").trim().to_owned();
    let namesakes: Vec<&Player> = roster.active().filter(|it| name(it) == name(player)).collect();
    let with_country = |it: &Player| match it.details.texts()[2] {
        country if namesakes.len() > 1 && !country.is_empty() => format!("{}, {country}", name(it)),
        _ => name(it),
    };
    let before: Vec<String> =
        namesakes.iter().take_while(|it| !it.is(player)).map(|it| with_country(it)).collect();
    numbered(&with_country(player), before.iter().map(String::as_str))
}

#[derive(Properties, PartialEq)]
pub struct PlayerButtonsProps {
    /// The group's accessible name.
    pub name: &'static str,
    pub players: Vec<Player>,
    /// The one whose button is pressed, if the buttons are toggles.
    #[prop_or_default]
    pub chosen: Option<Player>,
    pub on_choose: Callback<Player>,
}

/// A button for each of some players.
#[component]
pub fn PlayerButtons(props: &PlayerButtonsProps) -> Html {
    let roster = use_store(Store::roster);
    let button = |player: &Player| {
        let (pressed, chosen) = (props.chosen.as_ref().map(|it| it.is(player)), player.clone());
        let onclick = props.on_choose.reform(move |()| chosen.clone());
        html! { <Button label={label(&roster, player)} {pressed} {onclick} /> }
    };
    html! {
        <div class="row people" role="group" aria-label={props.name} translate="no">
            { for props.players.iter().map(button) }
        </div>
    }
}

#[derive(Properties, PartialEq)]
pub struct AskWhoProps {
    pub question: AttrValue,
    pub detail: AttrValue,
    pub players: Vec<Player>,
    pub on_choose: Callback<Player>,
    pub on_cancel: Callback<()>,
    /// Buttons for any other answers.
    #[prop_or_default]
    pub children: Html,
}

/// A dialog whose answer is one of some players. Cancel has the focus, as games may change hands.
#[component]
pub fn AskWho(props: &AskWhoProps) -> Html {
    html! {
        <Dialog label={&props.question} on_close={&props.on_cancel}>
            <Headline title={&props.question} detail={&props.detail} />
            <PlayerButtons name="Players" players={props.players.clone()} on_choose={&props.on_choose} />
            <div class="row">
                { props.children.clone() }
                <Button label="Cancel" autofocus=true onclick={&props.on_cancel} />
            </div>
        </Dialog>
    }
}
