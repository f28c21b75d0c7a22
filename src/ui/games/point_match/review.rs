use super::bet_form::BetForm;
use super::chips::Stack;
use crate::engine::coach::Choice;
use crate::engine::point_match::{GOAL, Phase, Sitting};
use crate::ui::components::{Button, Headline, SubmitButton};
use crate::ui::play::{MomentProps, ReviewStyle};
use crate::ui::words::{capitalised, count, decimal, percent};
use yew::prelude::*;

pub static STYLE: ReviewStyle = ReviewStyle {
    name: "The Challenge",
    step: "game",
    choices: "choices",
    amount: |chance| decimal(chance * 100.0, 1) + "%",
    unit: "of the chance of the goal",
    result: |result| (if result > 0.5 { "Reached" } else { "Missed" }.to_owned(), "the goal"),
    piece: |choice| html! { <span class="sum">{ capitalised(&choice.name()) }</span> },
    moment,
    rounds: |_| 1,
    people: |_| vec![(0, String::new())],
};

fn moment(MomentProps { before, decision, on_try }: MomentProps) -> Html {
    let Some(sitting) = before.game().get::<Sitting>() else {
        return Html::default();
    };
    let detail = format!(
        "{} to reach {GOAL}. Played best, the chance was {}.",
        count(sitting.games_left(), "game"),
        percent(decision.prospect)
    );
    let stake = match decision.chosen {
        Choice::Bet(bet) => Some(bet),
        _ => (sitting.phase() == Phase::Rolling).then(|| sitting.bet()),
    };
    html! {
        <>
            <Headline title={format!("Game {}", decision.number)} {detail} />
            <p class="money">{ sitting.money().to_string() }</p>
            if let Some(on_try) = on_try {
                if sitting.phase() == Phase::Rolling {
                    <div class="row">
                        <Button label="Roll" onclick={on_try.reform(|()| Choice::Roll)} />
                        <Button label="Quit game" onclick={on_try.reform(|()| Choice::Quit)} />
                    </div>
                } else {
                    <BetForm
                        money={sitting.money()}
                        offered={None}
                        on_bet={on_try.reform(Choice::Bet)}
                    />
                    <SubmitButton label="Place bet" />
                }
            } else if let Some(bet) = stake {
                <div class="stake">
                    <Stack {bet} />
                    <p>{ format!("You staked {}", bet.amount()) }</p>
                </div>
            }
        </>
    }
}
