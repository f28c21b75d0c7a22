//! The screens between fights: the choice of a treasure, and of a door.

use super::{art, status};
use crate::engine::dungeon::letters::Letters;
use crate::engine::dungeon::monster::Monster;
use crate::engine::dungeon::run::{Door, Run};
use crate::engine::dungeon::{Depth, Move};
use crate::ui::components::Mood;
use crate::ui::play::Action;
use yew::prelude::*;

/// One thing to choose.
struct Offer {
    step: Move,
    picture: Html,
    label: String,
    lines: Html,
}

fn screen(
    run: &Run,
    title: String,
    line: Html,
    offers: Vec<Offer>,
    cursor: usize,
    on_action: Option<Callback<Action>>,
) -> Html {
    let button = |Offer { step, picture, label, lines }: Offer| {
        let on_action = on_action.as_ref().filter(|_| run.moves().contains(&step));
        html! {
            <button
                key={label.as_str()}
                type="button"
                disabled={on_action.is_none()}
                onclick={on_action.map(|it| it.reform(move |_| Action::Play(step.into())))}
            >
                { picture }
                <b>{ label.clone() }</b>
                { " " }
                <span>{ lines }</span>
            </button>
        }
    };
    html! {
        <div class="felt between">
            <div class="headline"><h2>{ title }</h2><p class="detail">{ line }</p></div>
            <div
                class="offers"
                role="group"
                aria-label="Choices"
                tabindex="-1"
                data-arrow-keys=""
                data-next=""
                data-decision={on_action.as_ref().map(|_| cursor.to_string())}
            >
                { for offers.into_iter().map(button) }
            </div>
            <div class="belongings">{ status::hearts(run, false) }{ status::bag(run) }</div>
        </div>
    }
}

/// What a replay shows before its first move.
pub fn entrance(run: &Run) -> Html {
    let line = "Five rooms, and Bob waits in the last.".into();
    screen(run, "Welcome to the dungeon".to_owned(), line, Vec::new(), 0, None)
}

pub fn treasures(run: &Run, cursor: usize, on_action: Option<Callback<Action>>) -> Html {
    let mut offers: Vec<Offer> = (0..)
        .zip(run.offers())
        .map(|(index, treasure)| Offer {
            step: Move::Take(index),
            picture: art::treasure(treasure),
            label: format!("Take {}", treasure.name()),
            lines: treasure.effect().into(),
        })
        .collect();
    let resting = match run.moves().contains(&Move::Rest) {
        true => "Get a heart back, instead of a treasure.",
        false if run.depth >= Depth::Sleepless => "There is no rest at this depth.",
        false => "You have all your hearts.",
    };
    offers.push(Offer {
        step: Move::Rest,
        picture: art::icon(art::HEART),
        label: "Rest".to_owned(),
        // The heading says this too, so the button's name is just its label.
        lines: html! { <span aria-hidden="true">{ resting }</span> },
    });
    let line = match run.door.guards {
        Some(won) => {
            html! { <><b>{ format!("You win {}.", won.name()) }</b>{ " Choose one more." }</> }
        }
        None => "Keep a treasure, or rest for a heart.".into(),
    };
    screen(run, format!("{} is beaten", run.door.monster.name()), line, offers, cursor, on_action)
}

pub fn doors(run: &Run, cursor: usize, on_action: Option<Callback<Action>>) -> Html {
    let offer = |(index, Door { monster, guards }): (u8, Door)| Offer {
        step: Move::Fight(index),
        picture: art::face(monster, Mood::Neutral),
        label: format!("Fight {}", monster.name()),
        lines: html! {
            <>
                { format!("{} hits{}. {}", Letters::of(&run.word(monster)).len() - run.spared(monster), if monster == Monster::Bob { " at first" } else { "" }, monster.pattern()) }
                if let Some(treasure) = guards {
                    <span class="guarded">{ art::treasure(treasure) }<span><b>{ format!("Reward: {}. ", treasure.name()) }</b>{ treasure.effect() }</span></span>
                }
            </>
        },
    };
    let doors = run.doors();
    let (title, line) = match doors[0].monster {
        Monster::Bob => (
            "The last door",
            format!(
                "Bob keeps this dungeon. Beat {}, and he rises once more with a second word.",
                run.word(Monster::Bob)
            ),
        ),
        _ => ("Choose a door", "The second is harder, and wins you an extra treasure.".to_owned()),
    };
    screen(
        run,
        title.to_owned(),
        line.into(),
        (0..).zip(doors).map(offer).collect(),
        cursor,
        on_action,
    )
}
