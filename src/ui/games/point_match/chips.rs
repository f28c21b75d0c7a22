use crate::engine::point_match::Bet;
use crate::ui::components::Art;
use yew::prelude::*;

pub struct Chip {
    pub label: &'static str,
    /// Its worth in $5 chips.
    pub worth: u32,
    pub class: &'static str,
}

pub const CHIPS: [Chip; 4] = [
    Chip { label: "5", worth: 1, class: "chip red" },
    Chip { label: "25", worth: 5, class: "chip green" },
    Chip { label: "100", worth: 20, class: "chip black" },
    Chip { label: "500", worth: 100, class: "chip purple" },
];
const TALLEST_STACK: usize = 6;

#[derive(Properties, PartialEq)]
pub struct StackProps {
    pub bet: Bet,
    /// Whether these are winnings, which slide in from the opponent's side.
    #[prop_or_default]
    pub winnings: bool,
}

/// A stack of chips.
#[component]
pub fn Stack(&StackProps { bet, winnings }: &StackProps) -> Html {
    let dollars = if winnings { bet.winnings() } else { bet.amount() }.dollars();
    let (mut left, mut stack) = (dollars / Bet::CHIP, Vec::new());
    for chip in CHIPS.iter().rev() {
        while left >= chip.worth.into() && stack.len() < TALLEST_STACK {
            left -= u64::from(chip.worth);
            stack.push(chip);
        }
    }
    html! {
        <div class={if winnings { "stack winnings" } else { "stack" }} aria-hidden="true">
            for (index, chip) in stack.into_iter().enumerate() {
                <span class={chip.class} style={format!("--i:{index}")}>
                    <Art symbol="chip" />
                    { chip.label }
                </span>
            }
        </div>
    }
}
