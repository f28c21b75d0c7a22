//! The scores that friends have sent, and how the player has done against each friend.

use crate::sort::sort_by_key;
use crate::storage::Slot;
use crate::storage::results::rivals::{Rival, remove_rival, rivals_of};
use crate::ui::components::{Button, Confirm, Grid, Panel};
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::people::numbered;
use crate::ui::play::{outcome_title, rival_name};
use crate::ui::{games, links};
use std::cmp::{Ordering, Reverse};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct RivalriesProps {
    /// The one slot to show, if not all.
    pub only: Option<Slot>,
}

#[component]
pub fn Rivalries(&RivalriesProps { only }: &RivalriesProps) -> Html {
    let (app, removing) = (use_app(), use_state(|| None::<Rival>));
    let mut rivals = use_store(|store| rivals_of(store, &app.player));
    rivals.retain(|rival| only.is_none_or(|slot| slot == Slot::of(&rival.setup)));
    sort_by_key(&mut rivals, |rival| Reverse(rival.received));
    if rivals.is_empty() {
        return Html::default();
    }
    let (totals, rows, set_removing) = (totals(&rivals), rivals.len(), removing.setter());
    let ask = Callback::from(move |rival| set_removing.set(rival));
    let on_answer = {
        let rival = (*removing).clone();
        ask.reform(move |yes| {
            if let Some(rival) = rival.as_ref().filter(|_| yes) {
                remove_rival(&app.store, &app.player, rival);
            }
            None
        })
    };
    let row = move |index: usize| cells(&rivals[index], &ask);
    html! {
        <Panel title="Against friends">
            { totals }
            <div class="games">
                <Grid name="Scores from friends" columns={vec!["Score from a friend".into(), "Remove".into()]} {rows} {row} page_rows=5 />
            </div>
            if let Some(rival) = &*removing {
                <Confirm
                    question="Remove this score?"
                    detail={format!("{}: it will no longer count for you or against you. Opening the link again brings it back.", rival_name(&rival.name))}
                    yes="Yes, remove"
                    {on_answer}
                />
            }
        </Panel>
    }
}

/// A link to the comparison, or to the deal if it is still to be played, and a button to remove it.
fn cells(rival: &Rival, ask_to_remove: &Callback<Option<Rival>>) -> Html {
    let status = match &rival.answer {
        Some(answer) => outcome_title(answer.score, rival),
        None => format!("{} sent a score to beat", rival_name(&rival.name)),
    };
    let to_remove = rival.clone();
    html! {
        <>
            <td>
                <a href={links::beat_of_text(&rival.record, &rival.name, &rival.sender)}>
                    <bdi class="strong" translate="no">{ status }</bdi>
                    <span class="note">{ games::ui_for(Slot::of(&rival.setup)).describe(&rival.setup) }</span>
                </a>
            </td>
            <td>
                <Button label="Remove" class="link" onclick={ask_to_remove.reform(move |()| Some(to_remove.clone()))} />
            </td>
        </>
    }
}

/// The player's wins, draws and losses against each friend.
fn totals(rivals: &[Rival]) -> Html {
    let mut totals: Vec<(Rival, [usize; 3])> = Vec::new();
    // The oldest links come first, so that each friend keeps their row. Links of the second release
    // have no sender, and go by their name.
    let (old, new): (Vec<_>, Vec<_>) = rivals.iter().rev().partition(|it| it.sender.is_empty());
    for rival in new.into_iter().chain(old) {
        let Some(answer) = &rival.answer else { continue };
        let is_same = |(first, _): &(Rival, _)| match rival.sender.as_str() {
            "" => first.name == rival.name,
            sender => first.sender == sender,
        };
        let index = totals.iter().position(is_same).unwrap_or_else(|| {
            totals.push((rival.clone(), [0; 3]));
            totals.len() - 1
        });
        let [won, level, lost] = &mut totals[index].1;
        *match answer.score.cmp(&rival.score) {
            Ordering::Greater => won,
            Ordering::Equal => level,
            Ordering::Less => lost,
        } += 1;
    }
    let rows = totals.len();
    let row = move |index: usize| {
        let before = totals[..index].iter().map(|total| rival_name(&total.0.name));
        html! {
            <>
                <td>
                    <bdi translate="no">{ numbered(rival_name(&totals[index].0.name), before) }</bdi>
                </td>
                for figure in totals[index].1 {
                    <td>{ figure }</td>
                }
            </>
        }
    };
    let columns = ["Name", "Won", "Tied", "Lost"].map(AttrValue::from).to_vec();
    html! {
        if rows > 0 {
            <Grid name="Against friends" {columns} {rows} {row} />
        }
    }
}
