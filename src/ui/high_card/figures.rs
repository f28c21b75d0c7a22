use super::{played::played, seats::short_name, speech};
use crate::browser::files;
use crate::engine::high_card::{HighCard, Mode, declare_winner};
use crate::engine::{AnyGame, Game, Playback};
use crate::ui::columns::{self, Align};
use crate::ui::widgets::{Grid, all, button, group, line, panel, when};
use std::rc::Rc;
use yew::prelude::*;

fn game(shown: &Playback) -> Option<&HighCard> {
    match shown.game() {
        AnyGame::HighCard(game) => Some(game),
        _ => None,
    }
}

/// The cards already played. The style sheet shows them on the felt or at the side, as there is room.
pub fn strip(shown: &Rc<Playback>) -> Html {
    let view = game(shown).map(|game| game.view(game.your_seat()));
    view.as_ref().map(played).unwrap_or_default()
}

/// The panels beside the felt.
pub fn side(shown: &Rc<Playback>, totals: &[u32]) -> Html {
    let Some(now) = game(shown) else {
        return Html::default();
    };
    let counting = now.settings().mode() != Mode::Classic && now.outcome().is_none();
    let played = when(counting, || {
        group("played-aside", panel("Cards already played", strip(shown)))
    });
    all([played, scores(shown, now, totals)])
}

/// The temp table: a column a player, a row a finished round, and the `totals`.
fn scores(shown: &Rc<Playback>, now: &HighCard, totals: &[u32]) -> Html {
    let (players, rows) = (now.names().len(), now.rounds_finished());
    let labelled = |label: Html, cell: &dyn Fn(usize) -> Html| -> Vec<Html> {
        std::iter::once(label)
            .chain((0..players).map(cell))
            .collect()
    };
    let head = labelled("Round".into(), &|seat| short_name(now, seat).into());
    let foot = labelled("Total".into(), &|seat| (totals[seat] as usize).into());
    let (paged, saved) = (shown.clone(), shown.clone());
    let row = Callback::from(move |index: usize| {
        let scores = game(&paged).map_or(&[][..], |game| game.scores(index + 1));
        let figures = std::iter::once(index + 1).chain(scores.iter().map(|&won| won.into()));
        figures.map(Html::from).collect()
    });
    let download = Callback::from(move |()| {
        files::download("temp.txt", &game(&saved).map(as_text).unwrap_or_default());
    });
    let page_rows: usize = if players > 12 { 4 } else { 8 };
    let grid = html! { <Grid name="Scores by round" {head} {rows} {row} {foot} {page_rows} follows=true /> };
    let download = when(rows > 0, || button("Download temp.txt", download));
    let standing = when(rows > 0, || line("note", &standing(now, totals)));
    panel(
        "Scores",
        all([
            standing,
            group(if players > 5 { "wide" } else { "" }, grid),
            download,
        ]),
    )
}

/// Who is ahead, which a table of fifty columns does not show at a glance.
fn standing(game: &HighCard, totals: &[u32]) -> String {
    let (leaders, yours) = (declare_winner(totals), totals[game.your_seat()]);
    let top = leaders.first().map_or(0, |&seat| totals[seat]);
    let who = match leaders.as_slice() {
        &[seat] => speech::name(game, seat).to_owned(),
        several => format!("{} players", several.len()),
    };
    let place = totals.iter().filter(|&&total| total > yours).count() + 1;
    format!(
        "Top: {who}, on {top}. Your place: {place} of {}, on {yours}.",
        totals.len()
    )
}

fn as_text(game: &HighCard) -> String {
    let mut rows = vec![[&["Round".to_owned()], game.names()].concat()];
    for round in 1..=game.rounds_finished() {
        let scores = game.scores(round).iter().map(u8::to_string);
        rows.push(std::iter::once(round.to_string()).chain(scores).collect());
    }
    columns::aligned(&rows, |_| Align::Right)
}
