use super::art;
use crate::engine::Record;
use crate::engine::dungeon::Dungeon;
use crate::engine::dungeon::monster::Monster;
use crate::engine::dungeon::score::Score;
use crate::ui::components::Mood;
use crate::ui::play::{ComparedMove, Contest};
use crate::ui::words::count;
use yew::prelude::*;

pub static CONTEST: Contest = Contest {
    unit: "Room",
    moves,
    figure,
    scored: |score| match Score::of(score) {
        Score::Rounds(rounds) => format!("won in {rounds} rounds"),
        Score::Room(room) => format!("fell in room {room}"),
    },
    pitch: "You get the same dice, monsters and treasures. Can you win in fewer rounds?",
    emblem: || art::face(Monster::Bob, Mood::Pleased),
    new_deal: "#/dungeon?start=1",
};

pub fn figure(score: i64) -> String {
    match Score::of(score) {
        Score::Rounds(rounds) => count(rounds, "round"),
        Score::Room(room) => format!("room {room}"),
    }
}

fn moves(record: &Record) -> Vec<ComparedMove> {
    let Some(dungeon) = record.game().get::<Dungeon>() else { return Vec::new() };
    let room = |(monster, rounds): (&Monster, u16)| {
        let rounds = count(rounds.into(), "round");
        ComparedMove {
            choice: format!("{rounds} against {}", monster.name()),
            cell: html! { <>{ monster.name() }<br /><b>{ rounds }</b></> },
        }
    };
    dungeon.monsters().iter().zip(dungeon.run().rounds).map(room).collect()
}
