use super::review::{self, ReviewPanel};
use super::table::{Frame, TableProps};
use super::{pacing, share};
use crate::browser::page;
use crate::engine::high_card::Person;
use crate::engine::{Game, Record};
use crate::storage::Store;
use crate::ui::env::use_env;
use crate::ui::hooks::{Model, use_model, use_timer};
use crate::ui::widgets::{Confirm, all, button, dead_end, group, line, next_button};
use crate::ui::{Query, links, words};
use std::rc::Rc;
use web_sys::HtmlInputElement;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ReplayProps {
    /// Whether the game is in the query, rather than in storage under the query's id.
    pub linked: bool,
    pub query: Query,
}

struct Viewing {
    frame: Frame,
    share: Html,
    playing: bool,
    deleting: bool,
}

fn open(store: &Store, props: &ReplayProps) -> Result<Viewing, Html> {
    let (record, person): (Rc<Record>, Option<Person>) = if props.linked {
        let refused =
            |why: links::LinkError| dead_end("This link can’t be opened", &why.to_string());
        (
            Rc::new(links::read_watch(&props.query).map_err(refused)?),
            None,
        )
    } else {
        let missing = || dead_end("No such game", "It is not in this browser’s history.");
        let game = store.game(props.query.get("id").unwrap_or_default());
        game.map(|game| (game.record, game.person))
            .ok_or_else(missing)?
    };
    // An unfinished game keeps its seed to itself.
    let share = record
        .game()
        .outcome()
        .map(|_| share::panel(&record, person.as_ref()));
    let cursor = props.query.get("review").map_or(0, |_| usize::MAX);
    Ok(Viewing {
        frame: Frame::at(record, cursor),
        share: share.unwrap_or_default(),
        playing: false,
        deleting: false,
    })
}

/// A game to step, scrub or auto-play through, on its real table.
#[function_component]
pub fn ReplayPage(props: &ReplayProps) -> Html {
    let env = use_env();
    let model = use_model(|| open(&env.store, props));
    let state = model.get();
    let running = state
        .as_ref()
        .ok()
        .filter(|it| it.playing && it.frame.is_behind());
    let schedule = running.map(|it| &it.frame.shown);
    let schedule =
        schedule.map(|shown| (pacing::dwell(shown, env.preferences.pace), shown.cursor()));
    use_timer(
        schedule,
        act(&model, |it, _| {
            it.frame
                .seek(it.frame.shown.cursor() + pacing::stride(&it.frame.shown));
            it.playing = it.frame.is_behind();
        })
        .reform(|()| 0),
    );
    let viewing = match &*state {
        Ok(viewing) => viewing,
        Err(refusal) => return refusal.clone(),
    };

    let seek = act(&model, |it, cursor| {
        it.playing = false;
        it.frame.seek(cursor);
    });
    let frame = viewing.frame.clone();
    let game = frame.record.game();
    let reviewable = game.outcome().is_some() && review::applies_to(&game.setup());
    let review = reviewable.then(|| {
        let wanted = props.query.get("review").is_some();
        html! { <ReviewPanel frame={frame.clone()} {wanted} seek={seek.clone()} /> }
    });
    let ask_to_delete = act(&model, |it, asking| it.deleting = asking == 1);
    let delete = (!props.linked).then(|| {
        let delete = button("Delete this game", ask_to_delete.reform(|()| 1));
        group("leave", delete)
    });
    let question = viewing.deleting.then(|| {
        let id = props.query.get("id").unwrap_or_default();
        let (store, game) = (env.store.clone(), env.store.listing(id));
        let answer = ask_to_delete.reform(move |yes| {
            if let Some(game) = game.as_ref().filter(|_| yes) {
                store.delete(game);
                page::go("#/history");
            }
            0
        });
        let detail = "It will be gone from your history for good.";
        html! { <Confirm question="Delete this game?" {detail} yes="Yes, delete" {answer} /> }
    });
    let table = TableProps {
        footer: transport(viewing, &seek, act(&model, toggle)),
        frame,
        controls: None,
        totals: None,
        extra: Html::default(),
        panels: all([review, Some(viewing.share.clone()), delete].map(Option::unwrap_or_default)),
    };
    all([table.table(), question.unwrap_or_default()])
}

fn act(model: &Model<Result<Viewing, Html>>, change: fn(&mut Viewing, usize)) -> Callback<usize> {
    model.callback(move |state, number| {
        if let Ok(viewing) = state {
            change(viewing, number);
        }
    })
}

fn toggle(viewing: &mut Viewing, _: usize) {
    viewing.playing = !viewing.playing;
    if !viewing.frame.is_behind() {
        viewing.frame.seek(0);
    }
}

fn transport(viewing: &Viewing, seek: &Callback<usize>, toggle: Callback<usize>) -> Html {
    let (cursor, steps) = (viewing.frame.shown.cursor(), viewing.frame.record.steps());
    let step = |label, to: usize| button(label, seek.reform(move |()| to));
    let oninput = seek.reform(|event: InputEvent| {
        event
            .target_unchecked_into::<HtmlInputElement>()
            .value_as_number() as usize
    });
    // The value is set after the range, or the default range of 100 would cut it short.
    let slider = html! {
        <input type="range" aria-label="Move" min="0" max={steps.to_string()}
            key={steps} value={cursor.to_string()} {oninput} />
    };
    let title = words::setup(&viewing.frame.record.game().setup());
    let place = line("note", &format!("{title} · move {cursor} of {steps}"));
    let label = if viewing.playing {
        "Pause"
    } else {
        "Auto-play"
    };
    all([
        group("scrubber", all([place, slider])),
        step("Back", cursor.saturating_sub(1)),
        next_button(label, toggle.reform(|()| 0)),
        step("Step", cursor + 1),
    ])
}
