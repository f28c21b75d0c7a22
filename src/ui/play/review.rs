//! The coach's review of a finished game.

use super::ReviewStyle;
use super::lesson::Lesson;
use crate::browser::address;
use crate::engine::Record;
use crate::engine::coach::{Decision, MistakeKind, Reviewer};
use crate::storage::results::reviews::note_review;
use crate::storage::{Player, SavedGame};
use crate::ui::Query;
use crate::ui::components::{Art, Button, Chart, LinkButton, Panel};
use crate::ui::context::use_app;
use crate::ui::hooks::use_sliced;
use crate::ui::words::capitalised;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq, Clone)]
pub struct ReviewPageProps {
    pub style: &'static ReviewStyle,
    pub record: Rc<Record>,
    /// The game, if it is one of this device's.
    pub saved: Option<SavedGame>,
    /// The hash of its replay.
    pub replay: AttrValue,
    /// The URL's parameters that say where to open: `person`, `round` and `choice`, each counted
    /// from 1.
    pub query: Query,
}

/// A review of one person's play in one round, with controls to choose the person and the round.
#[component]
pub fn ReviewPage(props: &ReviewPageProps) -> Html {
    let place = use_state(|| props.query.only(&["person", "round", "choice"]));
    let game = props.record.game();
    let (rounds, people) = ((props.style.rounds)(game), (props.style.people)(game));
    let number = |name| place.value(name).parse().ok().filter(|&number: &usize| number > 0);
    let round = number("round").unwrap_or(1).min(rounds);
    let (player, seats) = (use_app().player, props.saved.as_ref().map_or(&[][..], |it| &it.seats));
    let own_index = seats.iter().position(|seat| seat.holds(&player)).unwrap_or(0);
    let person = number("person").unwrap_or(own_index + 1).min(people.len()) - 1;
    let picked = number("choice").map(|choice| choice - 1);
    // The selection is kept in the URL, so that it survives "Watch from here" and Back.
    let (set_place, replay) = (place.setter(), props.replay.clone());
    let go = Callback::from(move |(person, round, choice): (usize, usize, Option<usize>)| {
        let place = Query::default().with("person", &(person + 1)).with("round", &round);
        let place = choice.iter().fold(place, |place, choice| place.with("choice", &(choice + 1)));
        address::rewrite(&format!("{replay}&review=1&{place}"), "");
        set_place.set(place);
    });
    let turn_to = |person, round| go.reform(move |()| (person, round, None));
    let (seat, owner) = (people[person].0, seats.get(person).and_then(|it| it.player.clone()));
    html! {
        <>
            if people.len() > 1 {
                <div class="row" role="group" aria-label="Whose play">
                    for (index, (_, name)) in people.iter().enumerate() {
                        // A button's key is its label, which two people may share, so each needs its own parent.
                        <span>
                            <Button
                                label={name.clone()}
                                pressed={index == person}
                                onclick={turn_to(index, round)}
                            />
                        </span>
                    }
                </div>
            }
            if rounds > 1 {
                <div class="row">
                    <Button label="Earlier round" onclick={turn_to(person, (round - 1).max(1))} />
                    <Button label="Later round" onclick={turn_to(person, rounds.min(round + 1))} />
                    <span class="status">{ format!("Round {round} of {rounds}") }</span>
                </div>
            }
            <>
                <Findings
                    key={format!("{seat} {round}")}
                    page={props.clone()}
                    {round}
                    {picked}
                    on_pick={go.reform(move |choice| (person, round, Some(choice)))}
                    {seat}
                    {owner}
                />
            </>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct FindingsProps {
    page: ReviewPageProps,
    round: usize,
    seat: usize,
    /// Whoever played from that seat, unless they have deleted the game.
    owner: Option<Player>,
    /// The decision on screen, if the player has picked one. The default is the first mistake of the
    /// costliest kind.
    picked: Option<usize>,
    on_pick: Callback<usize>,
}

#[component]
fn Findings(props: &FindingsProps) -> Html {
    let (app, page, style, round) = (use_app(), &props.page, props.page.style, props.round);
    let review = use_sliced(|| {
        let record = page.record.clone();
        let mut reviewer = Reviewer::of_seat(&record, round, props.seat);
        Box::new(move || reviewer.work(&record).cloned())
    });
    // The cost of a game with hints is not stored, as the play was not all the player's own.
    let id = page.saved.as_ref().filter(|_| !page.record.game().hinted()).map(|it| it.id.clone());
    let owner = props.owner.clone();
    let noted = review.clone().filter(|it| !it.decisions.is_empty());
    use_effect_with(noted.is_some(), move |_| {
        if let (Some(id), Some(owner), Some(review)) = (id, owner, noted) {
            note_review(&app.store, &id, &owner, round, &review);
        }
    });
    let Some(review) = review else {
        return html! {
            <div class="panel dead-end">
                <p>{ "Looking back over the game…" }</p>
                <progress aria-label="Reviewing" />
            </div>
        };
    };

    let decisions = &review.decisions;
    let mistakes: Vec<usize> =
        (0..decisions.len()).filter(|&at| decisions[at].is_mistake()).collect();
    let picked = props.picked.filter(|&at| at < decisions.len());
    let habit = MistakeKind::costliest(review.cost_by_kind());
    let example =
        habit.and_then(|kind| decisions.iter().position(|made| made.kind() == Some(kind)));
    let shown = picked.or(example).or(mistakes.first().copied()).unwrap_or(0);
    let pick = &props.on_pick;
    let next =
        mistakes.iter().find(|&&at| at > shown).or(mistakes.first()).filter(|&&at| at != shown);
    let method = match review.is_estimated() {
        true => {
            "These are estimates. The advice uses only what you could see. It fits these opponents, and may not fit other ones."
        }
        false => "Every figure is exact.",
    };
    html! {
        <div class="review">
            <section class="panel verdict">
                if let Some(kind) = habit {
                    <h2>{ kind.advice() }</h2>
                    <p>{ review.verdict() }{ "." }</p>
                } else {
                    <h2>{ review.verdict() }</h2>
                }
                <p class="note">{ method }</p>
            </section>
            if let Some(&decision) = decisions.get(shown) {
                <div class="panel choices" role="group" aria-label="Your choices">
                    <p class="note">{ "Your choices, in order. A red cross marks a mistake. Pick one to see it." }</p>
                    for (index, made) in decisions.iter().enumerate() {
                        <button
                            type="button"
                            aria-label={describe(style, made)}
                            aria-current={(index == shown).then_some("true")}
                            onclick={pick.reform(move |_| index)}
                        >
                            { (style.piece)(made.chosen) }
                            if made.is_mistake() {
                                <span class="mark mistake"><Art class="icon" symbol="cross" /></span>
                            } else if made.hinted {
                                <span class="mark doubt">{ "hint" }</span>
                            } else {
                                <span class="mark">
                                    <Art class="icon" symbol="tick" />
                                </span>
                            }
                        </button>
                    }
                </div>
                <Lesson
                    {style}
                    record={page.record.clone()}
                    {decision}
                    replay={&page.replay}
                    on_next={next.map(|&at| pick.reform(move |()| at))}
                />
            }
            <Panel title={style.chart_title}>
                <Chart
                    values={review.prospects()}
                    level={review.baseline}
                    span={0.0..=review.baseline.max(1.0)}
                    label={style.prospect}
                    ends={["Start", "End"]}
                    caption={(style.chart_caption)(&review)}
                />
                <div class="row">
                    <LinkButton label="Watch the whole game" href={&page.replay} />
                </div>
            </Panel>
        </div>
    }
}

/// "Hand 9: the nine of clubs, a mistake".
fn describe(style: &ReviewStyle, made: &Decision) -> String {
    let verdict = if made.is_mistake() { "a mistake" } else { "no mistake" };
    let hinted = if made.hinted { ", with a hint" } else { "" };
    format!(
        "{} {}: {}, {verdict}{hinted}",
        capitalised(style.step),
        made.number,
        made.chosen.name()
    )
}
