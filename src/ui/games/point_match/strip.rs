use crate::engine::point_match::{Outcome, Roll};
use yew::prelude::*;

#[derive(Properties, PartialEq)]
pub struct StripProps {
    /// The previous roll, which determines what each sum does next.
    pub previous: Option<Roll>,
    /// The sum that decided the game, if one has.
    pub decider: Option<u8>,
}

/// Which sums win and lose for whoever rolls next.
#[component]
pub fn Strip(StripProps { previous, decider }: &StripProps) -> Html {
    let sums: Vec<_> = (2..=12).map(|sum| (sum, Roll::prospect(previous.as_ref(), sum))).collect();
    let word = |outcome| match outcome {
        Some(Outcome::Won) => "wins",
        Some(Outcome::Lost) => "loses",
        None => "",
    };
    html! {
        <ol class="strip" aria-label="What each sum does for whoever rolls it">
            for run in sums.chunk_by(|one, next| one.1 == next.1) {
                <li class={word(run[0].1)} style={format!("--sums:{}", run.len())}>
                    for &(sum, _) in run {
                        <b aria-current={(*decider == Some(sum)).then_some("true")}>
                            { usize::from(sum) }
                        </b>
                    }
                    <span>
                        { word(run[0].1) }
                    </span>
                </li>
            }
        </ol>
    }
}
