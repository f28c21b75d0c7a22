use super::finished::answer_buttons;
use super::{Celebration, match_table};
use super::{Position, ResultsUi, TableLayout, TableParts, TableProps, host_name, rival_name};
use crate::engine::Record;
use crate::storage::SavedGame;
use crate::storage::results::matches::match_at;
use crate::storage::results::rivals::Rival;
use crate::ui::components::{Button, Grid, Headline, Portrait, RankedPlayer, Standings};
use crate::ui::hooks::use_store;
use std::cmp::Ordering;
use yew::prelude::*;

/// How your `score` compares with that of `rival`: "You beat Ann".
pub fn outcome_title(score: i64, rival: &Rival) -> String {
    let in_a_sentence = if rival.name.is_empty() { "your friend" } else { &rival.name };
    match score.cmp(&rival.score) {
        Ordering::Greater => format!("You beat {in_a_sentence}"),
        Ordering::Equal => format!("A tie with {in_a_sentence}"),
        Ordering::Less => format!("{} wins", rival_name(&rival.name)),
    }
}

#[derive(Properties, PartialEq)]
pub struct ComparisonProps {
    pub game_ui: &'static dyn ResultsUi,
    /// Your own finished game.
    pub game: SavedGame,
    /// Highest score first.
    pub rivals: Vec<Rival>,
    /// The index of the rival to compare with at first.
    #[prop_or_default]
    pub first: usize,
    /// Whether the game has only just ended, so that a win is celebrated.
    #[prop_or_default]
    pub just_finished: bool,
}

/// Your game among your friends' games of the same deal, and side by side with one of them.
#[component]
pub fn Comparison(props: &ComparisonProps) -> Html {
    let (game_ui, game, chosen) = (props.game_ui, &props.game, use_state(|| props.first));
    let mine = &game.record;
    let position = use_memo(mine.clone(), |mine| Position::at_end(mine.clone()));
    let in_match = use_store(|store| match_at(store, game.host()?, &mine.game().setup()));
    let actions = answer_buttons(game_ui, game, in_match.as_ref());
    let contest = props.game_ui.contest(&mine.game().setup());
    let rival = props.rivals.get(*chosen);
    let games = use_memo(rival.cloned(), |rival| {
        let theirs: Record = rival.as_ref()?.record.parse().ok()?;
        Some(([&**mine, &theirs].map(contest?.moves), theirs.game().hinted()))
    });
    let (Some(contest), Some(rival), Some(([my_moves, their_moves], they_had_hints))) =
        (contest, rival, &*games)
    else {
        // There are no friends' games to compare with yet, so only your own result is shown.
        let table_props = TableProps {
            position: &position,
            controls: None,
            name: host_name(game),
            show_odds: false,
        };
        let parts = TableParts { actions, ..game_ui.table(&table_props) };
        return html! { <TableLayout position={(*position).clone()} {parts} /> };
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
    let standing = |name: &str, score, yours| RankedPlayer {
        portrait: Portrait::Person(name.to_owned().into()),
        name: name.to_owned().into(),
        score,
        figure: (contest.figure)(score),
        yours,
    };
    let mut standings = vec![standing(host_name(game), score, true)];
    standings.extend(props.rivals.iter().map(|it| standing(rival_name(&it.name), it.score, false)));

    let first_difference =
        my_moves.iter().zip(their_moves).position(|(mine, theirs)| mine.choice != theirs.choice);
    let difference = match first_difference {
        Some(at) => format!(
            "{} {} was the first difference: you chose {}, and {in_a_sentence} chose {}.",
            contest.unit,
            at + 1,
            my_moves[at].choice,
            their_moves[at].choice
        ),
        None => "You made the same choices for as long as you both played.".to_owned(),
    };
    let (rows, columns) = (
        my_moves.len().max(their_moves.len()),
        vec![contest.unit.into(), "You".into(), name.to_owned().into()],
    );
    let row = {
        let games = games.clone();
        move |index: usize| {
            html! {
                <>
                    <td class={(first_difference == Some(index)).then_some("marked")}>{ index + 1 }</td>
                    for moves in games.iter().flat_map(|games| &games.0) {
                        <td>{ moves.get(index).map(|made| made.cell.clone()) }</td>
                    }
                </>
            }
        }
    };
    let choose = |index| {
        let chosen = chosen.setter();
        move |()| chosen.set(index)
    };
    let board = html! {
            <div class="felt outcome" role="region" aria-label="Comparison" tabindex="0">
                <Headline {title} {detail} />
                if let Some(((played, _), host)) = in_match.as_ref().zip(game.host()) {
                    { match_table(played, host) }
                    <p class="detail">{ "Your friends see this once you send a link. Play the next deal first, and one link carries both." }</p>
                } else {
                    <Standings rows={standings} />
                    { game_ui.win_offer(game) }
                }
                <section class="panel side-by-side">
                    if props.rivals.len() > 1 {
                        <div class="row" role="group" aria-label="Compare with">
                            for (index, rival) in props.rivals.iter().enumerate() {
                                // A button's key is its label, which two friends may share, so each needs its own parent.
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
                        { difference }
                    </p>
                    <Grid name="Side by side" {columns} {rows} {row} page_rows=13 />
                </section>
            </div>
    };
    let parts = TableParts { board, actions, ..TableParts::default() };
    let is_best = props.just_finished && props.rivals.iter().all(|rival| score > rival.score);
    let celebration = is_best.then_some(Celebration::Earned);
    html! { <TableLayout position={(*position).clone()} {parts} {celebration} /> }
}
