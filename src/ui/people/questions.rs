//! The questions that are asked before a player's games are joined with another's, or removed.

use super::player_buttons::{AskWho, label};
use super::subject::Subject;
use crate::storage::{Details, Player, Store};
use crate::ui::components::{Button, Confirm};
use crate::ui::hooks::use_store;
use yew::prelude::*;

const SAME: &str = "These are the same person";
const JOINING: &str =
    "the two become one player, with the games and scores of both. This can’t be undone.";

fn on_answer(on_yes: Callback<()>, on_cancel: &Callback<()>) -> Callback<bool> {
    let on_cancel = on_cancel.clone();
    Callback::from(move |yes| if yes { on_yes.emit(()) } else { on_cancel.emit(()) })
}

#[derive(Properties, PartialEq)]
pub struct AskToRemoveProps {
    pub player: Player,
    /// Gets whether their games go too.
    pub on_remove: Callback<bool>,
    pub on_cancel: Callback<()>,
}

#[component]
pub fn AskToRemove(AskToRemoveProps { player, on_remove, on_cancel }: &AskToRemoveProps) -> Html {
    html! {
        <Confirm
            question={format!("Remove {}?", player.first_name())}
            detail="Their games and scores can stay under their name, or go with them for good. Friends keep the games that they played together."
            yes="Remove, and keep their games"
            on_answer={on_answer(on_remove.reform(|()| false), on_cancel)}
        >
            <Button label="Remove with their games and scores" onclick={on_remove.reform(|()| true)} />
        </Confirm>
    }
}

#[derive(Properties, PartialEq)]
pub struct AskIfSameProps {
    pub subject: Subject,
    /// What was entered.
    pub details: Details,
    /// The players whom that may mean.
    pub others: Vec<Player>,
    /// Gets the details, and the player who is the same person.
    pub on_save: Callback<(Details, Option<Player>)>,
    pub on_cancel: Callback<()>,
}

/// Asks whether the person whose details were entered is a player who is here already.
#[component]
pub fn AskIfSame(props: &AskIfSameProps) -> Html {
    let (roster, details) = (use_store(Store::roster), props.details.clone());
    let save = props.on_save.reform(move |same| (details.clone(), same));
    let outcome = match props.subject {
        Subject::New => "they carry on with those games and scores.",
        _ => JOINING,
    };
    let someone_else =
        html! { <Button label="No, someone else" onclick={save.reform(|()| None)} /> };
    let question = format!("Has {} played here before?", props.details.first_name());
    let [other] = props.others.as_slice() else {
        return html! {
            <AskWho
                {question}
                detail={format!("If you choose one of these players, {outcome}")}
                players={props.others.clone()}
                on_choose={save.reform(Some)}
                on_cancel={&props.on_cancel}
            >
                { someone_else }
            </AskWho>
        };
    };
    let same = other.clone();
    html! {
        <Confirm
            {question}
            detail={format!("{} is a player on this device. If that is the same person, {outcome}", label(&roster, other))}
            yes={SAME}
            on_answer={on_answer(save.reform(move |()| Some(same.clone())), &props.on_cancel)}
        >
            if !other.details.is_same(&props.details) {
                { someone_else }
            }
        </Confirm>
    }
}

#[derive(Properties, PartialEq)]
pub struct AskToJoinProps {
    pub player: Player,
    /// Gets the details to keep, and the player who is the same person.
    pub on_save: Callback<(Details, Option<Player>)>,
    pub on_cancel: Callback<()>,
}

/// Asks which other player is the same person as this one, and then whether to join them.
#[component]
pub fn AskToJoin(AskToJoinProps { player, on_save, on_cancel }: &AskToJoinProps) -> Html {
    let (roster, chosen) = (use_store(Store::roster), use_state(|| None::<Player>));
    let name = label(&roster, player);
    let Some(other) = (*chosen).clone() else {
        let players: Vec<Player> =
            roster.active().filter(|it| !it.is_guest() && !it.is(player)).cloned().collect();
        return html! {
            <AskWho
                question={format!("Is {name} listed twice?")}
                detail="Choose the other player who is the same person."
                {players}
                on_choose={move |it| chosen.set(Some(it))}
                {on_cancel}
            />
        };
    };
    let given = |it: &Player| it.details.texts().iter().filter(|text| !text.is_empty()).count();
    let kept = if given(&other) > given(player) { &other } else { player };
    let (details, kept_name) = (kept.details.clone(), label(&roster, kept));
    let question = format!("Are {name} and {} one person?", label(&roster, &other));
    html! {
        <Confirm
            {question}
            detail={format!("If they are, {JOINING} They will be called {kept_name}.")}
            yes={SAME}
            on_answer={on_answer(on_save.reform(move |()| (details.clone(), Some(other.clone()))), on_cancel)}
        />
    }
}
