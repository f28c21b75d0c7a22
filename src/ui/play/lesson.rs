use super::{MomentProps, Position, ReviewStyle};
use crate::browser::page;
use crate::engine::coach::{Choice, Decision, Explanation, Judge};
use crate::engine::{Playback, Record};
use crate::storage::Slot;
use crate::ui::components::{Button, LinkButton};
use crate::ui::hooks::use_sliced;
use crate::ui::words::capitalised;
use std::rc::Rc;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct LessonProps {
    pub style: &'static ReviewStyle,
    pub record: Rc<Record>,
    pub decision: Decision,
    /// The hash of the game's replay.
    pub replay: AttrValue,
    /// Goes to the next mistake, if there is another.
    pub on_next: Option<Callback<()>>,
}

#[derive(Clone, Copy, PartialEq)]
enum Retry {
    No,
    Choosing,
    Chosen(Choice),
}

/// One reviewed decision: the position before it, what was wrong with the choice, and a way to
/// retry.
#[component]
pub fn Lesson(props: &LessonProps) -> Html {
    let (style, decision) = (props.style, props.decision);
    let before =
        use_memo(decision.cursor, |&cursor| Position::at(props.record.clone(), cursor).shown);
    // The retry is stored with its decision's cursor, so that moving to another decision resets it.
    let attempt = use_state(|| (0, Retry::No));
    let retry = if attempt.0 == decision.cursor { attempt.1 } else { Retry::No };
    let set_retry = Callback::from(move |retry| attempt.set((decision.cursor, retry)));
    let on_try = (retry != Retry::No).then(|| set_retry.reform(Retry::Chosen));
    use_effect_with(retry, |&retry| match retry {
        Retry::Choosing => page::reveal(".position"),
        Retry::No | Retry::Chosen(_) => {}
    });
    let try_again = set_retry.reform(|()| Retry::Choosing);

    let Explanation { title, sentence } =
        decision.explanation().unwrap_or_else(|| decision.approval());
    let title = match retry {
        Retry::No => title,
        _ => format!("{} {}: try it again", capitalised(style.step), decision.number),
    };
    html! {
        <>
            <div class="felt position" data-game={Slot::of(&before.game().setup()).name()}>
                { (style.moment)(MomentProps { before: (*before).clone(), decision, on_try }) }
            </div>
            <section class={if retry == Retry::No { "panel lesson told" } else { "panel lesson" }}>
                <div aria-live="polite">
                    <h2>{ title }</h2>
                    if let Retry::Chosen(choice) = retry {
                        <Answer key={choice.name()} before={(*before).clone()} {choice} />
                    } else if retry == Retry::Choosing {
                        <p>{ "Choose again." }</p>
                    } else {
                        <div class="instead">
                            { (style.piece)(decision.chosen) }
                            if decision.is_mistake() {
                                <span class="note">{ "instead of" }</span>
                                { (style.piece)(decision.best) }
                            }
                            <p>
                                { sentence }
                                { decision.hinted.then_some(" You had a hint for this one.") }
                            </p>
                        </div>
                        if decision.is_mistake() {
                            <p class="note">{ format!("The cost of this mistake: {}.", decision.cost_in_words()) }</p>
                        }
                    }
                </div>
                <div class="row">
                    if let Some(onclick) = props.on_next.clone() {
                        <Button label="Next mistake" primary=true {onclick} />
                    }
                    if retry == Retry::No {
                        <Button label="Try it again" onclick={try_again} />
                    } else {
                        <Button label="Show the answer" onclick={set_retry.reform(|()| Retry::No)} />
                    }
                    <LinkButton
                        label="Watch from here"
                        href={format!("{}&at={}", props.replay, decision.cursor)}
                    />
                </div>
            </section>
        </>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerProps {
    before: Rc<Playback>,
    choice: Choice,
}

/// The coach's verdict on a choice that the player tries instead.
#[component]
fn Answer(AnswerProps { before, choice }: &AnswerProps) -> Html {
    let judged = use_sliced(|| {
        let mut judge = Judge::new(before, *choice);
        Box::new(move || judge.as_mut()?.work())
    });
    // The answer is longer than the message that it replaces, so both are scrolled into view.
    use_effect_with(judged.is_some(), |_| page::reveal(".lesson"));
    html! { <p>{ judged.map_or("Thinking…".to_owned(), |judged| judged.answer()) }</p> }
}
