use super::{Caesar, Event, Name, Side};

pub(super) fn write(game: &Caesar, event: Event, out: &mut String) {
    let name = |side| match side {
        Side::You => game.settings().name().as_str(),
        Side::Bob => game.settings().friend().map_or("Bob", Name::as_str),
    };
    match event {
        Event::Rolled(side, dice) => {
            if side == Side::You {
                write_line!(out, "Round {} starting now!", game.rounds().len() + 1);
            }
            let name = name(side);
            write_line!(out, "{name} is rolling the dice now!");
            write_line!(out, "{name} rolled a {}", dice.sum());
        }
        Event::RoundOver => {
            for side in [Side::You, Side::Bob] {
                let letters = game.letters(side);
                let space = if letters.is_empty() { "" } else { " " };
                write_line!(out, "{}'s word is:{space}{letters}", name(side));
            }
        }
        Event::Lost(side) => {
            write_line!(out, "{} has lost the game!", name(side));
            let encrypted = game.encrypted().unwrap_or_default();
            write_line!(out, "Their encrypted word is {encrypted}");
        }
        Event::Took(..) | Event::Tied | Event::Shed(..) => {}
    }
}
