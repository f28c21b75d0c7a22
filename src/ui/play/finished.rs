use super::answer::SendScore;
use super::comparison::rivals_in;
use super::{Comparison, Ending, EndingProps, GameUi, SharePanel, TableProps};
use crate::engine::Verdict;
use crate::storage::SavedGame;
use crate::storage::results::rivals::Rival;
use crate::ui::components::LinkButton;
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::links;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FinishedProps {
    pub game_ui: &'static dyn GameUi,
    pub game: SavedGame,
    pub given: TableProps,
    pub on_start: Callback<SavedGame>,
    pub on_leave: Callback<()>,
}

/// The table of a game that has just ended: its result, or how it compares with friends' games.
#[component]
pub fn Finished(props: &FinishedProps) -> Html {
    let (app, game_ui, game) = (use_app(), props.game_ui, &props.game);
    let mut rivals = use_store(|store| rivals_in(store, game));
    rivals.retain(|rival| rival.answer.as_ref().is_some_and(|answer| answer.id == game.id));
    let play_again = {
        let (services, game) = (app.services.clone(), game.clone());
        props.on_start.reform(move |()| SavedGame {
            one_tap: game.one_tap,
            ..game_ui.rematch(&services, &game)
        })
    };
    let Ending { on_felt, main, secondary } = game_ui.ending(EndingProps {
        game: game.clone(),
        play_again,
        on_start: props.on_start.clone(),
        leave: props.on_leave.clone(),
    });
    let is_beaten = |rival: &Rival| game.record.game().standing().score > rival.score;
    let given = TableProps {
        on_felt,
        celebrating: rivals
            .first()
            .map_or(game_ui.verdict(game.record.game()) == Some(Verdict::Won), is_beaten),
        panels: html! {
            <SharePanel {game_ui} record={game.record.clone()} saved={game.clone()} />
        },
        ..props.given.clone()
    };
    if rivals.is_empty() {
        let footer = html! {
            <>
                { main }
                <div class="secondary">{ secondary }{ look_back(game_ui, game) }</div>
            </>
        };
        return game_ui.table(TableProps { footer, ..given });
    }
    let given = TableProps { footer: answer_buttons(game_ui, game, "Send your answer"), ..given };
    html! { <Comparison {game_ui} {given} {rivals} /> }
}

fn look_back(game_ui: &dyn GameUi, game: &SavedGame) -> Html {
    let (label, href) = match game_ui.review_style(&game.record.game().setup()) {
        Some(_) => ("Review", links::replay(&game.id) + "&review=1"),
        None => ("Replay", links::replay(&game.id)),
    };
    html! { <LinkButton {label} {href} /> }
}

/// What `game` offers once it has been set beside a friend's. `label` names the button that sends it.
pub fn answer_buttons(game_ui: &'static dyn GameUi, game: &SavedGame, label: &'static str) -> Html {
    let Some(contest) = game_ui.contest(&game.record.game().setup()) else {
        return Html::default();
    };
    html! {
        <>
            <SendScore {game_ui} game={game.clone()} {label} />
            <div class="secondary">
                <LinkButton label="New deal" href={contest.new_deal} />
                { look_back(game_ui, game) }
            </div>
        </>
    }
}
