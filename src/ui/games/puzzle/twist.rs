//! What the table says and draws of a twist.

use crate::engine::puzzle::twist::Rule;
use crate::engine::puzzle::{Deal, Twist};
use crate::ui::words::capitalised;
use yew::prelude::*;

/// "Swap".
pub fn name(twist: Twist) -> String {
    capitalised(&twist.to_string())
}

/// What `twist` changes, in a line that fits any of its puzzles.
pub fn summary(twist: Twist) -> &'static str {
    match twist {
        Twist::Swap => "Swap one card before you start.",
        Twist::Help => "Only your friend’s coins count.",
        Twist::Middle => "The middle card takes the prize.",
        Twist::Level => "All must end with the same coins.",
        Twist::Pass => "Everyone passes their cards on.",
    }
}

/// The twist of `deal` in one line, if it has one.
pub fn line(deal: &Deal) -> Html {
    let Some(twist) = deal.twist() else { return Html::default() };
    let text = match deal.rule {
        Rule::Swap(seat) => {
            format!("First, swap one of your cards for one of {}’s.", deal.name(seat))
        }
        Rule::Help(seat) => {
            format!("{} is your friend. Your own coins don’t count.", deal.name(seat))
        }
        Rule::Pass(hands) => format!("After hand {hands}, everyone passes their cards on."),
        _ => summary(twist).to_owned(),
    };
    html! {
        <p class="twist">
            if deal.rule == Rule::Middle {
                <span class="middle-card" aria-hidden="true"><i /><i /><i /></span>
            }
            <span><b>{ name(twist) }{ ". " }</b>{ text }</span>
        </p>
    }
}

/// The badge of the opponent in `seat`, if they are your friend.
pub fn badge(deal: &Deal, seat: usize) -> Html {
    html! { if deal.rule == Rule::Help(seat) { <span class="badge">{ "friend" }</span> } }
}
