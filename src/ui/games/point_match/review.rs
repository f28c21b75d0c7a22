use super::bet_form::BetForm;
use super::chips::Stack;
use crate::engine::coach::Choice;
use crate::engine::point_match::{Bet, GOAL, Phase, Sitting};
use crate::ui::components::{Button, Headline, SubmitButton};
use crate::ui::play::{MomentProps, ReviewStyle};
use crate::ui::words::{capitalised, count, percent};
use yew::prelude::*;

pub static STYLE: ReviewStyle = ReviewStyle {
    name: "The Challenge",
    step: "game",
    // Lucky rolls raise the chance again between bets, so costs can add up to more than 100%.
    cost: |_| None,
    prospect: percent,
    chart_title: "Your chance of reaching $1,000",
    chart_caption: |review| {
        format!(
            "With the best bets it starts at {}. The dice move it up and down, and each mistake lowers it.",
            percent(review.baseline)
        )
    },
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
        "You had {} left. With the best bets, your chance of reaching {GOAL} was {}.",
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
                    <div class="row">
                        <SubmitButton label="Place bet" />
                        <Button label="No bet" onclick={on_try.reform(|()| Choice::Bet(Bet::NONE))} />
                    </div>
                }
            } else if let Some(bet) = stake {
                <div class="stake">
                    <Stack {bet} />
                    <p>{ if bet.chips() == 0 { "No bet".to_owned() } else { format!("You bet {}", bet.amount()) } }</p>
                </div>
            }
        </>
    }
}
