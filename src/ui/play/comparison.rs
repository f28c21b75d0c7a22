use super::{GameUi, TableLayout, TableProps, rival_name};
use crate::engine::{Record, Setup};
use crate::storage::results::rivals::{Rival, rivals_of};
use crate::storage::{Player, SavedGame, Store};
use crate::ui::components::{Button, Grid, Headline, Portrait, Standing, Standings};
use std::cmp::Ordering;
use yew::prelude::*;

/// The games that friends have sent to `player` on the deal of `setup`, highest score first.
pub fn rivals_at(store: &Store, player: &Player, setup: &Setup) -> Vec<Rival> {
    let mut rivals = rivals_of(store, player);
    rivals.retain(|rival| rival.setup.deal() == setup.deal());
    rivals
}

/// The games that friends have sent to the host of `game` on its deal.
pub fn rivals_in(store: &Store, game: &SavedGame) -> Vec<Rival> {
    let (roster, setup) = (store.roster(), game.record.game().setup());
    roster.owner(game.host_id()).map(|host| rivals_at(store, host, &setup)).unwrap_or_default()
}

/// "To beat: Ann, 5", if a friend has sent the deal of `game` and it is the first try at that.
pub fn score_to_beat(game_ui: &dyn GameUi, store: &Store, game: &SavedGame) -> Option<String> {
    let contest = game_ui.contest(&game.record.game().setup())?;
    let best = rivals_in(store, game).into_iter().find(|rival| rival.answer.is_none())?;
    Some(format!("To beat: {}, {}", rival_name(&best.name), (contest.figure)(best.score)))
}

/// How your `score` compares with that of `rival`: "You beat Ann".
pub fn outcome_title(score: u64, rival: &Rival) -> String {
    let in_a_sentence = if rival.name.is_empty() { "your friend" } else { &rival.name };
    match score.cmp(&rival.score) {
        Ordering::Greater => format!("You beat {in_a_sentence}"),
        Ordering::Equal => format!("Level with {in_a_sentence}"),
        Ordering::Less => format!("{} wins", rival_name(&rival.name)),
    }
}

#[derive(Properties, PartialEq)]
pub struct ComparisonProps {
    pub game_ui: &'static dyn GameUi,
    /// Your own finished game.
    pub given: TableProps,
    pub rivals: Vec<Rival>,
    /// Which of them is set beside it at first.
    #[prop_or_default]
    pub first: usize,
}

/// Your game among your friends' games of the same deal, and side by side with one of them.
#[component]
pub fn Comparison(props: &ComparisonProps) -> Html {
    let (given, chosen) = (&props.given, use_state(|| props.first));
    let mine = &given.position.record;
    let contest = props.game_ui.contest(&mine.game().setup());
    let rival = props.rivals.get(*chosen);
    let games = use_memo(rival.cloned(), |rival| {
        let theirs: Record = rival.as_ref()?.record.parse().ok()?;
        Some(([&**mine, &theirs].map(contest?.legs), theirs.game().hinted()))
    });
    let (Some(contest), Some(rival), Some(([my_legs, their_legs], they_had_hints))) =
        (contest, rival, &*games)
    else {
        return props.game_ui.table(given.clone());
    };

    let (name, score) = (rival_name(&rival.name), mine.game().standing().score);
    let in_a_sentence = if rival.name.is_empty() { "your friend" } else { name };
    let title = outcome_title(score, rival);
    let scored = |score, hinted| (contest.scored)(score) + if hinted { ", with hints" } else { "" };
    let detail = format!(
        "You {}. {name} {}.",
        scored(score, mine.game().hinted()),
        scored(rival.score, *they_had_hints)
    );
    let standing = |name: &str, score, yours| Standing {
        portrait: Portrait::Person(name.to_owned().into()),
        name: name.to_owned().into(),
        score,
        figure: (contest.figure)(score),
        yours,
    };
    let mut standings = vec![standing(&given.name, score, true)];
    standings.extend(props.rivals.iter().map(|it| standing(rival_name(&it.name), it.score, false)));

    let parted =
        my_legs.iter().zip(their_legs).position(|(mine, theirs)| mine.choice != theirs.choice);
    let parting = match parted {
        Some(at) => format!(
            "{} {} is where you parted: you chose {}, and {in_a_sentence} {}.",
            contest.leg,
            at + 1,
            my_legs[at].choice,
            their_legs[at].choice
        ),
        None => "You made the same choices for as long as you both played.".to_owned(),
    };
    let (rows, columns) = (
        my_legs.len().max(their_legs.len()),
        vec![contest.leg.into(), "You".into(), name.to_owned().into()],
    );
    let row = {
        let games = games.clone();
        move |index: usize| {
            html! {
                <>
                    <td class={(parted == Some(index)).then_some("marked")}>{ index + 1 }</td>
                    for legs in games.iter().flat_map(|games| &games.0) {
                        <td>{ legs.get(index).map(|leg| leg.cell.clone()) }</td>
                    }
                </>
            }
        }
    };
    let choose = |index| {
        let chosen = chosen.setter();
        move |()| chosen.set(index)
    };
    html! {
        <TableLayout given={given.clone()}>
            <div class="felt outcome" role="region" aria-label="Comparison" tabindex="0">
                <Headline {title} {detail} />
                <Standings rows={standings} />
                <section class="panel side-by-side">
                    if props.rivals.len() > 1 {
                        <div class="row" role="group" aria-label="Compare with">
                            for (index, rival) in props.rivals.iter().enumerate() {
                                // Two friends may have one name, and buttons side by side are keyed by theirs.
                                <span>
                                    <Button
                                        label={rival_name(&rival.name).to_owned()}
                                        pressed={index == *chosen}
                                        onclick={choose(index)}
                                    />
                                </span>
                            }
                        </div>
                    }
                    <p>
                        { parting }
                    </p>
                    <Grid name="Side by side" {columns} {rows} {row} page_rows=13 />
                    <p class="note">
                        { "This runs on trust: nothing stops anyone from trying a deal twice." }
                    </p>
                </section>
                { given.on_felt.clone() }
            </div>
        </TableLayout>
    }
}
