use super::face::{Face, Portrait};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct SeatProps {
    pub portrait: Portrait,
    pub name: AttrValue,
    /// The score.
    #[prop_or_default]
    pub figure: Option<u32>,
    #[prop_or_default]
    pub yours: bool,
    /// Whether the table waits for them.
    #[prop_or_default]
    pub turn: bool,
    /// Its place round the table, counted from the near side.
    #[prop_or_default]
    pub place: usize,
    /// What they hold.
    #[prop_or_default]
    pub children: Html,
}

/// A player at the table. Where there is no room, the style sheet cuts Computer12 to C12.
#[component]
pub fn Seat(props: &SeatProps) -> Html {
    let class = classes!("seat", props.yours.then_some("yours"), props.turn.then_some("turn"));
    let is_numbered = matches!(props.portrait, Portrait::Computer(..)) && props.name != "Computer";
    html! {
        <div {class} style={format!("--seat:{}", props.place)}>
            <Face of={props.portrait.clone()} />
            { props.children.clone() }
            <p class="label">
                <bdi translate="no">
                    if let Some(number) = props.name.strip_prefix("Computer").filter(|_| is_numbered) {
                        { "C" }
                        <span class="rest">{ "omputer" }</span>
                        { number }
                    } else {
                        { &props.name }
                    }
                </bdi>
                if let Some(figure) = props.figure {
                    <b>{ figure as usize }</b>
                }
            </p>
        </div>
    }
}
