use super::pieces::{Detail, Fan, PlayingCard};
use super::prizes::speech::coins;
use crate::engine::coach::Choice;
use crate::engine::high_card::{Event, HighCard};
use crate::engine::prize::{amount, signed};
use crate::engine::{Playback, Record};
use crate::ui::play::{ComparedMove, Contest};
use crate::ui::words::count;
use yew::prelude::*;

pub static TACTICS: Contest = Contest {
    unit: "Hand",
    moves,
    figure: |hands| hands.to_string(),
    scored: |hands| format!("took {}", count(hands as usize, "hand")),
    pitch: "You get the same cards and opponents. Can you take more hands?",
    emblem: || html! { <Fan face_down=true /> },
    new_deal: "#/high-card?mode=tactics&start=1",
};

pub static PRIZES: Contest = Contest {
    figure: |total| amount(total as i32),
    scored: |total| format!("finished with {}", coins(total as i32)),
    pitch: "You get the same cards, prizes and opponents. Can you win more coins?",
    new_deal: "#/prizes?start=1",
    ..TACTICS
};

fn moves(record: &Record) -> Vec<ComparedMove> {
    let (mut playback, mut moves) = (Playback::new(record), Vec::new());
    while playback.step(record).is_some() {
        let mut events = playback.events().iter().filter_map(|event| event.get());
        if let Some(game) = playback.game().get::<HighCard>()
            && let Some(Event::HandWon(winner)) =
                events.find(|event| matches!(event, Event::HandWon(_)))
            && let Some(yours) =
                game.latest_hand().iter().find(|play| play.seat() == game.your_seat())
        {
            let (card, best) = (yours.card(), winner == yours);
            let prize = game.prizes().get(moves.len()).copied().map(signed);
            moves.push(ComparedMove {
                choice: Choice::Card(card).name(),
                cell: html! {
                    <div class="compared-move">
                        { best.then(|| format!("took {}", prize.as_deref().unwrap_or("the hand"))) }
                        <PlayingCard {card} {best} detail={Detail::Small} />
                    </div>
                },
            });
        }
    }
    moves
}
