use crate::engine::Dice;
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct ThrowProps {
    /// `None` leaves the dice blank.
    pub dice: Option<Dice>,
    /// The number of the throw. When it changes, the rolling animation plays again.
    #[prop_or_default]
    pub number: usize,
    /// Whether they are the opponent's, which are dark.
    #[prop_or_default]
    pub theirs: bool,
    #[prop_or_default]
    pub caption: AttrValue,
}

/// One side's two dice.
#[component]
pub fn Throw(props: &ThrowProps) -> Html {
    let [first, second] = props.dice.map_or([0, 0], Dice::faces);
    let (class, label) = match props.dice {
        Some(_) => ("dice thrown", format!("{first} and {second}")),
        None => ("dice", "Not thrown yet".to_owned()),
    };
    html! {
        <div class={if props.theirs { "throw theirs" } else { "throw" }}>
            <div key={props.number} {class} role="img" aria-label={label}>
                <span class="die" data-face={first.to_string()} />
                <span class="die" data-face={second.to_string()} />
            </div>
            <p>{ &props.caption }</p>
        </div>
    }
}
