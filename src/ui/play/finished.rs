use super::{Comparison, EndingProps, GameOver, ResultsUi, ShareButton, TableLayout, TableParts};
use super::{TableProps, host_name};
use crate::engine::friend_match::Match;
use crate::storage::SavedGame;
use crate::storage::results::matches::match_at;
use crate::storage::results::rivals::rivals_at;
use crate::ui::components::LinkButton;
use crate::ui::context::use_app;
use crate::ui::hooks::use_store;
use crate::ui::links;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FinishedProps {
    pub game_ui: &'static dyn ResultsUi,
    pub game_over: GameOver,
}

/// The screen of a game that has just ended: its result, or how it compares with friends' games.
#[component]
pub fn Finished(&FinishedProps { game_ui, ref game_over }: &FinishedProps) -> Html {
    let (app, GameOver { game, position, on_start, on_leave }) = (use_app(), game_over);
    let mut rivals =
        use_store(|store| Some(rivals_at(store, game.host()?, &game.record.game().setup())))
            .unwrap_or_default();
    rivals.retain(|rival| rival.answer.as_ref().is_some_and(|answer| answer.id == game.id));
    let setup = game.record.game().setup();
    let is_in_match = use_store(|store| match_at(store, game.host()?, &setup)).is_some();
    if !rivals.is_empty() || is_in_match {
        return html! { <Comparison {game_ui} game={game.clone()} {rivals} just_finished=true /> };
    }

    let (name, show_odds) = (host_name(game), app.preferences.odds);
    let table_props = TableProps { position, controls: None, name, show_odds };
    let ending =
        game_ui.ending(EndingProps { services: &app, game, table_props, on_start, on_leave });
    let share =
        html! { <ShareButton {game_ui} record={game.record.clone()} saved={game.clone()} /> };
    let actions = html! {
        <>
            { ending.primary }
            <div class="secondary">{ ending.secondary }{ review_link(game_ui, game) }{ share }</div>
        </>
    };
    let parts = TableParts { actions, ..ending.table };
    html! {
            <TableLayout position={position.clone()} {parts} celebration={ending.celebration} />
    }
}

/// The link to the review of `game` or, if it can't be reviewed, to its replay.
fn review_link(game_ui: &dyn ResultsUi, game: &SavedGame) -> Html {
    let (label, href) = match game_ui.review_style(&game.record.game().setup()) {
        Some(_) => ("Review", links::replay(&game.id) + "&review=1"),
        None => ("Watch again", links::replay(&game.id)),
    };
    html! { <LinkButton {label} {href} /> }
}

/// The buttons under a comparison with friends. Outside a match, the main one shares the score of `game`.
pub(super) fn answer_buttons(
    game_ui: &'static dyn ResultsUi,
    game: &SavedGame,
    in_match: Option<&(Match, usize)>,
) -> Html {
    if let Some((played, deal)) = in_match {
        let (primary, other) = super::friend_match::buttons(game_ui, game, played, *deal);
        return html! { <>{ primary }<div class="secondary">{ other }{ review_link(game_ui, game) }</div></> };
    }
    let Some(contest) = game_ui.contest(&game.record.game().setup()) else {
        return Html::default();
    };
    html! {
        <>
            <ShareButton {game_ui} record={game.record.clone()} saved={game.clone()} label="Share your score" primary=true />
            <div class="secondary">
                <LinkButton label="New game" href={contest.new_deal} />
                { review_link(game_ui, game) }
            </div>
        </>
    }
}
