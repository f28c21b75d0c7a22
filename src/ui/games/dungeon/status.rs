//! The player's hearts and treasures, and the rules of the depth.

use super::art;
use crate::engine::dungeon::Depth;
use crate::engine::dungeon::run::{HEARTS, Run};
use crate::engine::dungeon::treasure::Treasure;
use crate::ui::components::Sheet;
use crate::ui::words::count;
use yew::prelude::*;

const SHEET: &str = "treasures";

/// The hearts, of which the last one lost is animated if the player `was_hurt` just now.
pub fn hearts(run: &Run, was_hurt: bool) -> Html {
    html! {
        <span class="hearts" role="img" aria-label={count(run.hearts.into(), "heart")}>
            for heart in 0..HEARTS {
                <svg viewBox="0 0 24 24" class={classes!((heart < run.hearts).then_some("full"), (was_hurt && heart == run.hearts).then_some("lost"))}>
                    <path d={art::HEART} />
                </svg>
            }
        </span>
    }
}

/// The button that shows the treasures held, and opens the [`panel`].
pub fn bag(run: &Run) -> Html {
    html! {
        if run.treasures.iter().next().is_some() || run.depth > Depth::Cellar {
            <button type="button" class="bag" popovertarget={SHEET} aria-label="Treasures and rules">
                { for run.treasures.iter().map(art::treasure) }
                if run.treasures.iter().next().is_none() {
                    { "Rules" }
                }
            </button>
        }
    }
}

/// A picture, a name and a line, as an item of a list.
pub fn entry(picture: Html, name: &str, line: &str) -> Html {
    html! { <li>{ picture }<p><b>{ name }</b>{ " " }{ line }</p></li> }
}

/// A treasure, as an item of a list.
pub fn treasure(treasure: Treasure) -> Html {
    entry(art::treasure(treasure), treasure.name(), treasure.effect())
}

/// What each treasure held does, and the rules that the depth adds.
pub fn panel(run: &Run) -> Html {
    let rules = Depth::ALL[1..run.depth.number()].iter().map(|depth| depth.rule());
    html! {
        <Sheet id={SHEET} title="Treasures">
            <ul class="things">
                { for run.treasures.iter().map(treasure) }
                { for rules.map(|(name, rule)| entry(Html::default(), name, rule)) }
            </ul>
            <p class="note">{ "You choose a treasure after each win. It works every time that it can, for the rest of the run." }</p>
        </Sheet>
    }
}
