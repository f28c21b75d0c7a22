use crate::engine::Dice;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct DicePairProps {
    /// `None` leaves them blank.
    pub thrown: Option<Dice>,
    /// The number of the throw. A new one tumbles the dice again.
    #[prop_or_default]
    pub number: usize,
}

#[component]
pub fn DicePair(&DicePairProps { thrown, number }: &DicePairProps) -> Html {
    let [first, second] = thrown.map_or([0, 0], Dice::faces);
    let (class, label) = match thrown {
        Some(_) => ("dice thrown", format!("{first} and {second}")),
        None => ("dice", "Not thrown yet".to_owned()),
    };
    html! {
        <div key={number} {class} role="img" aria-label={label}>
            <span class="die" data-face={first.to_string()} />
            <span class="die" data-face={second.to_string()} />
        </div>
    }
}
