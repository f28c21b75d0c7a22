//! The rolls of the game in progress.

use super::speech::who;
use crate::engine::point_match::{Roller, Sitting};
use crate::ui::components::{Grid, Sheet};
use yew::prelude::*;

const SHEET: &str = "rolls";
const SUMS_IN_TRAIL: usize = 3;

/// A panel that lists every roll.
pub fn sheet(sitting: &Sitting) -> Html {
    let (rolls, rows) = (sitting.rolls().to_vec(), sitting.rolls().len());
    let row = move |index: usize| {
        let (roll, [first, second]) = (&rolls[index], rolls[index].dice().faces());
        html! {
            <>
                <td>{ index + 1 }</td>
                <td>{ who(roll) }</td>
                for figure in [Some(first), Some(second), Some(roll.dice().sum()), roll.point()] {
                    <td>{ figure.map_or("–".to_owned(), |figure| figure.to_string()) }</td>
                }
            </>
        }
    };
    let columns = ["Roll", "Who", "Die 1", "Die 2", "Total", "Point"].map(AttrValue::from).to_vec();
    html! {
        if rows > 0 {
            <Sheet id={SHEET} title="This game">
                <Grid name="Rolls" {columns} {rows} {row} page_rows=40 follows=true />
            </Sheet>
        }
    }
}

/// The latest sums, as the button that opens the [`sheet`] on a phone.
pub fn trail(sitting: &Sitting) -> Html {
    let rolls = sitting.rolls();
    html! {
        if !rolls.is_empty() {
            <button type="button" class="button trail undocked" popovertarget={SHEET}>
                for roll in &rolls[rolls.len().saturating_sub(SUMS_IN_TRAIL)..] {
                    <i
                        class={(roll.roller() == Roller::Computer).then_some("theirs")}
                        aria-hidden="true"
                    >
                        { usize::from(roll.dice().sum()) }
                    </i>
                }
                { "All rolls" }
            </button>
        }
    }
}
