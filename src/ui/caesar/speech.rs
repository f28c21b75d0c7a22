//! Cube Caesar's events in the table's own words.

use crate::engine::caesar::{ALPHABET, Caesar, Event, Side};

/// The wording for you, or for Bob.
fn of(side: Side, you: &'static str, bob: &'static str) -> &'static str {
    match side {
        Side::You => you,
        Side::Bob => bob,
    }
}

/// `event` as a phrase, with no full stop.
pub(super) fn phrase(event: Event) -> Option<String> {
    Some(match event {
        Event::Rolled(side, dice) => format!("{} rolled {}", of(side, "You", "Bob"), dice.sum()),
        Event::Took(side, letter) => {
            format!("{} the “{letter}”", of(side, "You take", "Bob takes"))
        }
        Event::Tied => "A tie".to_owned(),
        Event::Shed(side, letter) => {
            format!(
                "{} top roll sheds the “{letter}”",
                of(side, "Your", "Bob’s")
            )
        }
        Event::Lost(side) => of(side, "You lose", "You win").to_owned(),
        Event::RoundOver => return None,
    })
}

/// How the loser's total became the shift: "Your rolls total 46, and 46 mod 26 = 20".
pub(super) fn working(game: &Caesar, loser: Side) -> String {
    let (whose, total) = (of(loser, "Your", "Bob’s"), game.total(loser));
    let shift = total % ALPHABET;
    let effect = match shift {
        0 => "no letter moves".to_owned(),
        _ => format!("each letter moves {shift} on"),
    };
    format!("{whose} rolls total {total}, and {total} mod {ALPHABET} = {shift}, so {effect}.")
}

pub(super) fn spelt(game: &Caesar, loser: Side) -> String {
    let (who, round) = (of(loser, "You", "Bob"), game.rounds().len());
    format!("{who} spelt “{}” in round {round}.", game.word())
}

/// `event` as it is read out.
pub fn tell(game: &Caesar, event: Event) -> Option<String> {
    let sentence = phrase(event)? + ".";
    let Event::Lost(loser) = event else {
        return Some(sentence);
    };
    let (spelt, working, encrypted) = (spelt(game, loser), working(game, loser), game.encrypted()?);
    Some(format!(
        "{sentence} {spelt} {working} The encrypted word is {encrypted}."
    ))
}
