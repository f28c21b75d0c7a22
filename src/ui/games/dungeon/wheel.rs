//! The wheel of a fight. `styles/dungeon.css` turns each `--p` into an angle, and times the hits.

use super::{art, speech};
use crate::engine::dungeon::Depth;
use crate::engine::dungeon::fight::Round;
use crate::engine::dungeon::letters::{WHEEL, letter};
use crate::engine::dungeon::run::{Phase, Run};
use crate::ui::components::Mood;
use yew::prelude::*;

/// The part of the ring that belongs to A, its piece of the rim, and all that a tap on it may touch.
const CELL: &str = "M-11.3-93.3A94 94 0 0 1 11.3-93.3L8.7-71.5A72 72 0 0 0-8.7-71.5z";
const RIM: &str = "M-11.8-97.3A98 98 0 0 1 11.8-97.3";
const TARGET: &str = "M-12.2-100h24.4L5.5-45h-11z";

/// What the wheel shows.
pub struct Wheel<'a> {
    pub run: &'a Run,
    /// The number of moves made, so that each move's animation plays once.
    pub cursor: usize,
    /// The round that led here.
    pub last: Option<&'a Round>,
    /// Every round that can be played.
    pub options: &'a [Round],
    /// Those of the dice that are picked.
    pub picked: &'a [Round],
    /// The one of them whose next round is shown.
    pub previewed: Option<&'a Round>,
    /// Gets the place of a letter that is tapped.
    pub on_tap: Option<Callback<u8>>,
}

/// The best of `rounds` that end at `place`.
fn best_at(rounds: &[Round], place: u8) -> Option<&Round> {
    let ending_here = rounds.iter().filter(|round| round.after.at == place);
    ending_here.max_by_key(|round| (!round.is_hurt, round.hits().len()))
}

/// The mark of a letter in reach: the number of hits, or a dot. On red it is hollow.
fn mark(class: &'static str, round: Option<&Round>) -> Html {
    let Some(round) = round else { return Html::default() };
    let hits = round.hits().len();
    html! {
        <g class={classes!(class, (hits > 0).then_some("hits"), round.is_hurt.then_some("hurts"))}>
            <circle r={if hits > 0 { "6" } else { "2.6" }} />
            if hits > 0 {
                <text>{ hits }</text>
            }
        </g>
    }
}

impl Wheel<'_> {
    pub fn view(&self) -> Html {
        let (run, is_fighting) = (self.run, self.run.phase == Phase::Fight);
        let (red, next_red) = (run.red(), run.next_red());
        let next: Vec<Round> =
            self.previewed.iter().flat_map(|it| it.after.options()).map(|it| it.1).collect();
        let aimed = self.previewed.map_or(self.picked, std::slice::from_ref);
        let cell = |place: u8| {
            let (at, reach) = (i32::from(place), best_at(self.options, place));
            let struck = self.last.and_then(|round| round.order_of_hit(place));
            let class = classes!(
                red.has(at).then_some("is-red"),
                self.previewed.filter(|round| round.after.at == place).map(|_| "chosen"),
                (run.depth >= Depth::Embers && run.trail.has(at)).then_some("burnt"),
                run.left.has(at).then_some("life"),
                reach.map(|_| "in-reach"),
                aimed.iter().any(|round| round.hits().contains(&place)).then_some("aimed"),
            );
            let onclick = self.on_tap.as_ref().map(|on_tap| on_tap.reform(move |_| place));
            html! {
                <g {class} style={format!("--p:{place}")} {onclick}>
                    <path class="target" d={TARGET} />
                    <path class="cell" d={CELL} />
                    <path class={if is_fighting && next_red.has(at) { "rim soon" } else { "rim" }} d={RIM} />
                    <g class="ring-letter">
                        <circle r="8.4" />
                        <text>{ letter(place).to_string() }</text>
                        if let Some(index) = struck {
                            <circle key={self.cursor} class="burst" r="8.4" style={format!("--i:{index}")} />
                        }
                    </g>
                    { mark("reach", best_at(aimed, place).or(reach.filter(|_| self.previewed.is_none()))) }
                    { mark("reach later", best_at(&next, place).filter(|round| !round.is_hurt)) }
                </g>
            }
        };
        let moved = self.last.map_or(0, |round| round.way as i32 * round.distance);
        let hits = self.last.map_or(0, |round| round.hits().len());
        let is_hurt = self.last.is_some_and(|round| round.is_hurt);
        let mood = match (hits, is_hurt) {
            (0, false) => Mood::Neutral,
            (0, true) => Mood::Pleased,
            _ => Mood::Glum,
        };
        let class = classes!(
            "arena",
            (hits > 2).then_some("great"),
            is_hurt.then_some("hurt"),
            self.previewed.map(|_| "previewing")
        );
        html! {
            <div {class} style={format!("--hits:{hits}")} role="img" aria-label={speech::wheel(run)}>
                <svg viewBox="-101 -101 202 202" class="ring-of-letters">
                    <pattern id="stripes" width="5" height="5" patternUnits="userSpaceOnUse" patternTransform="rotate(50)">
                        <path d="M0 0h5v5H0z" fill="#a8212f" /><path d="M0 0h2v5H0z" fill="#7a1420" />
                    </pattern>
                    <circle class="floor" r="72" />
                    { for (0..WHEEL as u8).map(cell) }
                    for round in aimed {
                        <g class="landing" style={format!("--p:{}", round.after.at)}><circle cy="-83" r="11" /></g>
                    }
                    <g>
                        <g key={self.cursor} class="you" style={format!("--p:{};--moved:{moved}", run.at)}>
                            <circle cy="-83" r="11" /><path d="M0-94l-6-7h12z" />
                        </g>
                    </g>
                </svg>
                <div class="centre">
                    <div key={self.cursor} class={classes!("foe", (run.hits_needed() == 0).then_some("fallen"))}>
                        { art::face(run.door.monster, mood) }
                        if hits > 1 {
                            <b class="tally">{ format!("×{hits}") }</b>
                        }
                    </div>
                    <p>{ speech::goal(run) }</p>
                </div>
            </div>
        }
    }
}
