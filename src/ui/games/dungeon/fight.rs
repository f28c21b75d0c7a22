//! A fight: the monster's name, the wheel, the dice and the two ways to go.

use super::{speech, status, wheel::Wheel};
use crate::browser::focus;
use crate::engine::dungeon::fight::Round;
use crate::engine::dungeon::run::{Phase, Run};
use crate::engine::dungeon::{Dungeon, Move, Way};
use crate::sort::sort_by_key;
use crate::ui::play::Action;
use std::cmp::Reverse;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct FightProps {
    pub dungeon: Dungeon,
    pub cursor: usize,
    /// `None` in a replay.
    pub on_action: Option<Callback<Action>>,
    pub is_teaching: bool,
}

/// The move that is being considered. It is forgotten once the game has moved on from `cursor`.
#[derive(Clone, Default, PartialEq)]
struct Choice {
    cursor: usize,
    /// The places of up to two dice, in the order in which they were picked.
    dice: Vec<u8>,
    way: Option<Way>,
}

impl Choice {
    /// The choice after the die at `place` is pressed. A third die takes the place of the first.
    fn toggled(mut self, place: u8) -> Self {
        match self.dice.iter().position(|&it| it == place) {
            Some(index) => drop(self.dice.remove(index)),
            None => self.dice = self.dice.last().copied().into_iter().chain([place]).collect(),
        }
        Self { way: None, ..self }
    }

    /// The choice after the letter at `place` is tapped: the best move that ends there, and at
    /// further taps the others.
    fn aimed_at(self, place: u8, run: &Run) -> Self {
        let mut moves = run.options();
        moves.retain(|it| it.1.after.at == place);
        sort_by_key(&mut moves, |it| (it.1.is_hurt, Reverse(it.1.hits().len())));
        let present = moves.iter().position(|it| self.has(it.0) && self.way == Some(it.1.way));
        match moves.iter().cycle().nth(present.map_or(0, |index| index + 1)) {
            Some((dice, round)) => Self { dice: dice.to_vec(), way: Some(round.way), ..self },
            None => Self { dice: Vec::new(), way: None, ..self },
        }
    }

    fn has(&self, dice: [u8; 2]) -> bool {
        dice.iter().all(|place| self.dice.contains(place))
    }
}

#[component]
pub fn Fight(&FightProps { ref dungeon, cursor, ref on_action, is_teaching }: &FightProps) -> Html {
    let state = use_state_eq(Choice::default);
    let choice = if state.cursor == cursor {
        (*state).clone()
    } else {
        Choice { cursor, ..Choice::default() }
    };
    let (run, last) = (*dungeon.run(), dungeon.last_round());
    let on_action = on_action.as_ref().filter(|_| run.phase == Phase::Fight);
    let change = |change: &dyn Fn(Choice) -> Choice| {
        let (state, changed) = (state.setter(), change(choice.clone()));
        Callback::from(move |()| state.set(changed.clone()))
    };

    let options = run.options();
    let (moves, picked): (Vec<[u8; 2]>, Vec<Round>) =
        options.iter().copied().filter(|it| choice.has(it.0)).unzip();
    let (set_choice, present) = (state.setter(), choice.clone());
    let wheel = Wheel {
        run: &run,
        cursor,
        last,
        options: &options.iter().map(|it| it.1).collect::<Vec<_>>(),
        picked: &picked,
        previewed: picked.iter().find(|round| Some(round.way) == choice.way),
        on_tap: on_action.map(|_| {
            Callback::from(move |place| set_choice.set(present.clone().aimed_at(place, &run)))
        }),
    };

    let die = |(place, face): (u8, &u8)| {
        html! {
            <button
                type="button"
                class="die"
                data-face={face.to_string()}
                aria-label={format!("Die {} shows {face}", place + 1)}
                aria-pressed={choice.dice.contains(&place).to_string()}
                aria-keyshortcuts={(place + 1).to_string()}
                data-next={(place == 0 && on_action.is_some()).then_some("")}
                disabled={on_action.is_none()}
                onclick={change(&|it| it.toggled(place)).reform(drop)}
            />
        }
    };
    let way = |(&dice, round): (&[u8; 2], &Round)| {
        let (way, on_action) = (round.way, on_action.cloned().unwrap_or_default());
        let preview = change(&|it| Choice { way: Some(way), ..it });
        let hover = preview.clone();
        let onpointermove = move |event: PointerEvent| {
            if event.pointer_type() == "mouse" {
                hover.emit(());
            }
        };
        let onclick = move |_| {
            on_action.emit(Action::Play(Move::Go(dice, way).into()));
            focus::go_to_next_step();
        };
        html! {
            <button
                type="button"
                class={classes!("way", (choice.way == Some(way)).then_some("chosen"), round.is_hurt.then_some("hurts"))}
                aria-keyshortcuts={if way == Way::Back { "B" } else { "F" }}
                {onpointermove}
                onfocus={preview.reform(drop)}
                {onclick}
            >
                <b translate="no">{ speech::destination(round) }</b>
                { " " }
                <span><em>{ speech::hits(round) }</em><i>{ speech::cost(round) }</i></span>
                { " " }
                <small>{ speech::outlook(round) }</small>
            </button>
        }
    };
    let at_work =
        moves.first().zip(choice.way).and_then(|(&dice, way)| speech::at_work(&run, dice, way));
    let [first, second] = run.coming.map(|face| face.to_string());
    html! {
        <div class="felt fight">
            <div class="foe-name">
                { name(&run, last) }
                <p class={at_work.is_some().then_some("at-work")}>{ at_work.unwrap_or(run.door.monster.pattern().to_owned()) }</p>
            </div>
            <div class="room">
                { wheel.view() }
                { status::hearts(&run, last.is_some_and(|round| round.is_hurt)) }
                { status::bag(&run) }
            </div>
            <div class="held-dice">
                <div role="group" aria-label="Your dice" data-arrow-keys="">{ for (0..).zip(run.dice()).map(die) }</div>
                if run.phase == Phase::Fight {
                    <span class="coming" role="img" aria-label={format!("Coming next: {first} and {second}")}>
                        <i class="die" data-face={first} /><i class="die" data-face={second} />
                    </span>
                }
            </div>
            <div class="two-ways">
                if picked.is_empty() {
                    <p>{ speech::prompt(dungeon, on_action.is_some(), is_teaching) }</p>
                }
                { for moves.iter().zip(&picked).map(way) }
            </div>
        </div>
    }
}

/// The monster's name as tiles. Those that the `last` round hit go out one after another.
fn name(run: &Run, last: Option<&Round>) -> Html {
    let word = run.word(run.door.monster);
    let tile = |character: char| {
        let place = character as u8 - b'A';
        let struck = last.and_then(|round| round.order_of_hit(place));
        let class = classes!(
            "tile",
            run.left.has(place.into()).then_some("held"),
            struck.map(|_| "struck")
        );
        html! { <span {class} data-letter={character.to_string()} style={struck.map(|index| format!("--i:{index}"))} aria-hidden="true">{ character.to_string() }</span> }
    };
    html! {
        <h2 class="tiles" translate="no" aria-label={word.clone()} style={format!("--length:{}", word.len())}>
            { for word.chars().map(tile) }
        </h2>
    }
}
