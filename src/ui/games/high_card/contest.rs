use super::look::look;
use super::pieces::{Detail, Fan, PlayingCard};
use crate::engine::coach::Choice;
use crate::engine::high_card::{Event, HighCard};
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
            moves.push(ComparedMove {
                choice: Choice::Card(card).name(),
                cell: html! {
                    <div class="compared-move">
                        { best.then(|| format!("took {}", look(game).taken(game))) }
                        <PlayingCard {card} {best} detail={Detail::Small} />
                    </div>
                },
            });
        }
    }
    moves
}
