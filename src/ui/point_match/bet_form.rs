use crate::engine::Money;
use crate::engine::point_match::{Bet, Move};
use crate::ui::Query;
use crate::ui::play::Ask;
use crate::ui::widgets::{Button, Keyboard, all, button, group, span, use_form};

use yew::prelude::*;

/// Each chip's label, its worth in $5 chips, and its class, largest first.
const CHIPS: [(&str, u32, &str); 4] = [
    ("500", 100, "chip purple"),
    ("100", 20, "chip black"),
    ("25", 5, "chip green"),
    ("5", 1, "chip red"),
];
const TALLEST_STACK: usize = 6;

#[derive(Properties, PartialEq)]
pub struct BetFormProps {
    pub money: Money,
    /// The bet to offer, if it can still be afforded.
    pub offered: Bet,
    pub ask: Callback<Ask>,
}

/// A bet made with chips or by typing.
#[function_component]
pub fn BetForm(
    &BetFormProps {
        money,
        offered,
        ref ask,
    }: &BetFormProps,
) -> Html {
    let most = Bet::most(money);
    let opening = || {
        let offered = (offered != Bet::NONE).then(|| offered.min(most).amount());
        Query::parse(&offered.map_or(String::new(), |amount| format!("bet={amount}")))
    };
    let form = use_form(&opening, &Query::default());
    let bet = Bet::parse(&form.get("bet"), money);
    let put = |bet: Bet| {
        form.setter("bet")
            .reform(move |()| bet.amount().to_string())
    };
    let chip = |&(label, worth, class): &(&str, u32, &'static str)| {
        let raised = Bet::of_chips(bet.unwrap_or_default().chips() + worth);
        let raised = raised.filter(|&raised| raised <= most);
        let chip = Button {
            label,
            class,
            disabled: raised.is_none(),
            ..Button::default()
        };
        chip.on(put(raised.unwrap_or_default()))
    };
    let everything = if most.amount() < money {
        "Table limit"
    } else {
        "All in"
    };
    let chips = all([
        CHIPS.iter().rev().map(chip).collect(),
        group(
            "row",
            all([
                button(everything, put(most)),
                button("Clear", form.setter("bet").reform(|()| String::new())),
            ]),
        ),
    ]);
    let in_chips = match most.chips() {
        1 => "$5, or 1 chip.".to_owned(),
        chips => {
            let grouped = Money::new(chips.into()).to_string();
            format!(
                "$5 to {}, or 1 to {} chips.",
                most.amount(),
                grouped.trim_start_matches('$')
            )
        }
    };
    let hint = match bet {
        Ok(bet) if bet != Bet::NONE => format!("{in_chips} A win pays {}.", bet.winnings()),
        _ => in_chips,
    };
    let field = form.field("bet", "Bet", Keyboard::Digits, bet.err(), &hint);
    let accept = bet
        .ok()
        .map(|bet| ask.reform(move |()| Ask::Move(Move::Bet(bet).into())));
    form.around(all([group("row chips", chips), field]), accept)
}

/// The chips of `bet`, as they lie on the felt.
pub fn stack(bet: Bet) -> Html {
    let (mut left, mut chips) = (bet.chips(), Vec::new());
    for (label, worth, class) in CHIPS {
        while left >= worth && chips.len() < TALLEST_STACK {
            left -= worth;
            chips.push(span(class, label));
        }
    }
    html! { <div class="stack" aria-hidden="true">{Html::from_iter(chips)}</div> }
}
