use super::speech;
use crate::engine::coach::Choice;
use crate::engine::point_match::{Settled, Sitting};
use crate::engine::{Dice, Money, Record};
use crate::ui::components::Throw;
use crate::ui::play::{ComparedMove, Contest};
use yew::prelude::*;

pub static CHALLENGE: Contest = Contest {
    unit: "Game",
    moves,
    figure: |dollars| Money::new(dollars.unsigned_abs()).to_string(),
    scored: |dollars| format!("finished with {}", Money::new(dollars.unsigned_abs())),
    pitch: "You get the same dice, $50 and 8 games. Can you finish with more?",
    emblem,
    new_deal: "#/point-match?mode=challenge&start=1",
};

pub fn emblem() -> Html {
    html! { <Throw dice={Dice::new(5, 6)} /> }
}

fn moves(record: &Record) -> Vec<ComparedMove> {
    let compared = |game: &Settled| {
        let (bet, result) = (Choice::Bet(game.bet()).name(), speech::result_word(game));
        ComparedMove {
            cell: html! {
                <>
                    { format!("{bet}, {result}") }
                    <br />
                    <b>{ game.money().to_string() }</b>
                </>
            },
            choice: bet + game.decider().map_or(", and to quit", |_| ""),
        }
    };
    record.game().get().map_or(&[][..], Sitting::games).iter().map(compared).collect()
}
