//! Each table's opponents: their faces, and a line about how each plays.

use crate::engine::high_card::PrizeTable;
use crate::engine::high_card::prizes::Style;
use crate::ui::components::{Face, Mood, Portrait, face_of};
use crate::ui::games::puzzle::habit;
use yew::prelude::*;

fn line(name: &str, style: Style) -> &'static str {
    match (style, name) {
        (Style::Habit(opponent), _) => habit(opponent),
        (Style::KeepsLowCards, "Vera") => {
            "Keeps low cards for traps, and never plays higher than she must."
        }
        (Style::KeepsLowCards, "Felix") => {
            "Keeps low cards for traps, and beats you by as little as he can."
        }
        (Style::KeepsLowCards, _) => {
            "Keeps a low card for each trap, and wins with the lowest card he can."
        }
        (Style::Matches, _) => "Keeps low cards for traps, and high cards for big prizes.",
        (Style::Searches, "Rex") => "Tries every card in his head before he plays one.",
        (Style::Searches, "Iris") => "Counts everyone’s coins, and plays to finish first.",
        (Style::Searches, "Nell") => "Watches what everyone plays, and plans ahead.",
        (Style::Searches, _) => "Remembers every card, and thinks to the end of the game.",
    }
}

/// The first `count` opponents of `table`.
pub fn opponents(table: PrizeTable, count: usize) -> Html {
    html! {
        <ul class="opponents">
            for (name, style) in table.opponents().into_iter().take(count) {
                <li>
                    <Face of={Portrait::Computer(face_of(name), Mood::Neutral)} />
                    <p><b translate="no">{ name }</b>{ " " }{ line(name, style) }</p>
                </li>
            }
        </ul>
    }
}
