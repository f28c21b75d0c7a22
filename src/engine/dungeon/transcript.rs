use super::fight::Round;
use super::letters::{letter, spelt};
use super::run::{Phase, Way};
use super::{Dungeon, Event, Settings};

pub(super) fn heading(settings: &Settings) -> String {
    let retry = if settings.is_retry { ", retry" } else { "" };
    format!("Dungeon {}, depth {}{retry}\n", settings.origin, settings.depth)
}

pub(super) fn write(dungeon: &Dungeon, event: Event, out: &mut String) {
    let run = dungeon.run();
    let (room, name) = (run.room + 1, run.door.monster.name());
    match event {
        Event::Entered => write_line!(out, "Room {room}: {}", run.word(run.door.monster)),
        Event::Moved => dungeon.last_round().into_iter().for_each(|it| write_round(it, out)),
        Event::Beaten => {
            write_line!(out, "{name} falls");
            if let Some(treasure) = run.door.guards {
                write_line!(out, "You win {}", treasure.name());
            }
        }
        Event::Took(index) => {
            write_line!(out, "You take {}", run.offers()[usize::from(index)].name())
        }
        Event::Rested => write_line!(out, "You rest. Hearts: {}", run.hearts),
        Event::Ended if run.phase == Phase::Won => {
            write_line!(out, "{name} falls\nYou won in {} rounds", run.total_rounds());
        }
        Event::Ended => write_line!(out, "You lost in room {room}"),
    }
}

fn write_round(round: &Round, out: &mut String) {
    let Round { before, after, dice: [one, other], .. } = round;
    *out += &format!("Round {}: on {} with", after.total_rounds(), letter(before.at));
    before.dice().iter().for_each(|die| *out += &format!(" {die}"));
    let red = spelt(before.red().places(), " ");
    let way = if round.way == Way::Back { "back" } else { "forward" };
    *out += &format!(". Red: {red}\nYou play {one}+{other}, {way} to {}.", letter(after.at));
    if !round.hits().is_empty() {
        *out += &format!(" Hit {}.", spelt(round.hits().iter().copied(), " "));
    }
    if round.uses_shield() {
        *out += " Shield used.";
    }
    if let Some(place) = round.regrown {
        *out += &format!(" {} grows back.", letter(place));
    }
    write_line!(out, " Hearts: {}", after.hearts);
}
