//! The text that describes Cube Caesar's events, on screen and to screen readers.

use crate::engine::caesar::{ALPHABET, Caesar, Event, Side};

use crate::ui::words::count;

/// The game in two sentences, for someone who has not played it.
pub const RULE: &str = "The lower roll takes a letter. Whoever gets all five loses.";
const YOU: &str = "You";

/// "You" and "Bob" or, between friends, their names.
pub fn who(game: &Caesar, side: Side) -> &str {
    match (side, game.settings().friend()) {
        (Side::You, None) => YOU,
        (Side::Bob, None) => "Bob",
        (Side::You, Some(_)) => game.settings().name().as_str(),
        (Side::Bob, Some(friend)) => friend.as_str(),
    }
}

/// "Your" or "Bob’s".
pub fn whose(game: &Caesar, side: Side) -> String {
    match who(game, side) {
        YOU => "Your".to_owned(),
        name => format!("{name}’s"),
    }
}

/// "You take" or "Bob takes".
pub fn does(game: &Caesar, side: Side, verb: &str) -> String {
    let name = who(game, side);
    format!("{name} {verb}{}", if name == YOU { "" } else { "s" })
}

/// `event` as a phrase, with no full stop.
pub fn phrase(game: &Caesar, event: Event) -> Option<String> {
    Some(match event {
        Event::Rolled(side, dice) => format!("{} rolled {}", who(game, side), dice.sum()),
        Event::Took(side, letter) => format!("{} the “{letter}”", does(game, side, "take")),
        Event::Tied => "A tie".to_owned(),
        Event::Shed(side, letter) => format!(
            "{} back the “{letter}” for rolling {}, the most these dice can",
            does(game, side, "give"),
            game.settings().sides().top_sum()
        ),
        Event::Lost(Side::Bob) => does(game, Side::You, "win"),
        Event::Lost(Side::You) if game.settings().friend().is_some() => {
            does(game, Side::Bob, "win")
        }
        Event::Lost(Side::You) => "You lose".to_owned(),
        Event::RoundOver => return None,
    })
}

/// Who spelt the word, and how their total became the shift.
pub fn shift_explanation(game: &Caesar, loser: Side) -> String {
    let total = game.total(loser);
    let (turns, shift) = (total / ALPHABET, total % ALPHABET);
    let wrapped = match turns {
        0 => String::new(),
        1 => "once round the alphabet and ".to_owned(),
        _ => format!("{turns} times round the alphabet and "),
    };
    format!(
        "{} got “{}” and rolled {total} in all, so each letter moves {wrapped}{}.",
        who(game, loser),
        game.word(),
        count(shift as usize, "place"),
    )
}

/// The screen reader's announcement of `event`.
pub fn announcement(game: &Caesar, event: Event) -> Option<String> {
    let sentence = phrase(game, event)? + ".";
    Some(match event {
        Event::Lost(loser) => {
            format!(
                "{sentence} {} The encrypted word is {}.",
                shift_explanation(game, loser),
                game.encrypted()?
            )
        }
        _ => sentence,
    })
}

/// The rule behind `event`, for someone who meets it for the first time.
pub fn lesson(game: &Caesar, event: Event) -> Option<&'static str> {
    let is_early = game.rounds().len() <= 3;
    match event {
        Event::Took(side, _) if game.letters(side).len() == 1 => Some(RULE),
        Event::Tied if is_early => Some("When the rolls are equal, nobody takes a letter."),
        _ => None,
    }
}
