use super::pacing;
use super::presses::use_presses;
use super::review::ReviewPanel;
use super::table::TableProps;
use super::viewing::{Action, Viewing};
use crate::browser::page;
use crate::engine::Game;
use crate::storage::Slot;
use crate::ui::env::{Env, use_env};
use crate::ui::hooks::{use_model, use_timer};
use crate::ui::widgets::{
    Confirm, advice, all, button, dead_end, group, line, link, next_button, panel, when,
};
use crate::ui::{Query, words};
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReplayProps {
    /// Whether the game is in the query, rather than in storage under the query's id.
    pub linked: bool,
    pub query: Query,
}

/// A game to step, scrub or auto-play through, on its real table.
#[function_component]
pub fn ReplayPage(ReplayProps { linked, query }: &ReplayProps) -> Html {
    let env = use_env();
    let model = use_model(|| Viewing::open(&env, *linked, query));
    let act = use_presses(&model, |viewing, action| {
        if let Ok(viewing) = viewing {
            viewing.act(action);
        }
    });
    let state = model.get();
    let running = state.as_ref().ok().filter(|viewing| viewing.playing);
    let schedule =
        running.map(|viewing| pacing::schedule(&viewing.frame.shown, env.preferences.pace));
    use_timer(schedule, act.reform(|()| Action::Beat));
    let viewing = match &*state {
        Ok(viewing) => viewing,
        Err((headline, why)) => return dead_end(headline, why),
    };

    let review = when(viewing.reviewable, || {
        let (frame, wanted) = (viewing.frame.clone(), query.get("review").is_some());
        let show = act.reform(|(cursor, caption)| Action::Show(cursor, caption));
        html! { <ReviewPanel {frame} {wanted} {show} /> }
    });
    let id = query.get("id").unwrap_or_default();
    let game = viewing.frame.record.game();
    let resume = when(!linked && game.outcome().is_none(), || {
        let href = format!("#/{}?resume={id}", Slot::of(&game.setup()).word());
        panel("Unfinished", link("Carry on with this game", &href))
    });
    let delete = when(!linked, || {
        let ask = act.reform(|()| Action::AskToDelete(true));
        group("leave", button("Delete this game", ask))
    });
    let table = TableProps {
        frame: viewing.frame.clone(),
        controls: None,
        totals: None,
        extra: Html::default(),
        footer: transport(viewing, &act),
        panels: all([resume, review, viewing.share.clone(), delete]),
    };
    all([
        table.table(),
        when(viewing.deleting, || confirm_delete(&env, id, &act)),
    ])
}

fn confirm_delete(env: &Env, id: &str, act: &Callback<Action>) -> Html {
    let (store, game) = (env.store.clone(), env.store.listing(id));
    let answer = act.reform(move |yes| {
        if let Some(game) = game.as_ref().filter(|_| yes) {
            store.delete(game);
            page::go("#/history");
        }
        Action::AskToDelete(false)
    });
    let detail = "It will be gone from your history for good.";
    html! { <Confirm question="Delete this game?" {detail} yes="Yes, delete" {answer} /> }
}

fn transport(viewing: &Viewing, act: &Callback<Action>) -> Html {
    let (cursor, steps) = (viewing.frame.shown.cursor(), viewing.frame.record.steps());
    let seek = act.reform(|cursor| Action::Show(cursor, String::new()));
    let step = |label, moves| button(label, act.reform(move |()| Action::Step(moves)));
    let oninput = seek.reform(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as usize
    });
    let (max, value) = (steps.to_string(), cursor.to_string());
    let slider = html! { <input type="range" aria-label="Move" min="0" {max} {value} {oninput} /> };
    let title = words::setup(&viewing.frame.record.game().setup());
    let place = line("note", &format!("{title} · move {cursor} of {steps}"));
    let label = if viewing.playing {
        "Pause"
    } else {
        "Auto-play"
    };
    all([
        advice(&viewing.caption),
        group("scrubber", all([place, slider])),
        step("Back", -1),
        next_button(label, act.reform(|()| Action::PlayOrPause)),
        step("Step", 1),
    ])
}
