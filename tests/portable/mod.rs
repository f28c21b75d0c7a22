//! Tests that run both natively and in wasm, and what every suite shares.

mod entries;
mod golden;

use parlour::engine::high_card::{self, Mode, Players, Rounds};
use parlour::engine::point_match::{self, Bet};
use parlour::engine::{Record, Setup, Stream, caesar, puzzle};
use parlour::testing::play_out;

pub fn caesar_settings(seed: &str, dice: &str) -> caesar::Settings {
    caesar::Settings::new(
        caesar::valid_seed(seed).unwrap(),
        caesar::validate_player_name("Kled").unwrap(),
        caesar::validate_sides(dice).unwrap(),
    )
}

pub fn card_settings(seed: u32, players: usize, rounds: usize, mode: Mode) -> high_card::Settings {
    let (players, rounds) = (Players::new(players).unwrap(), Rounds::new(rounds).unwrap());
    high_card::Settings::new(seed, players, rounds, mode)
}

pub fn friends(names: &[&str]) -> Vec<high_card::Name> {
    names.iter().map(|name| name.parse().unwrap()).collect()
}

/// A puzzle with three cards, whose answer is 5, 3, 8.
pub fn puzzle_settings(origin: puzzle::Origin) -> puzzle::Settings {
    puzzle::Settings::new(origin, "120102201-040-658".parse().unwrap())
}

pub fn sitting_settings(seed: u32) -> point_match::Settings {
    point_match::Settings::new(seed, point_match::Mode::Classic)
}

/// The game played to its end, with bets of $25 over 8 games.
pub fn finished(setup: impl Into<Setup>) -> Record {
    let mut record = Record::new(setup);
    play_out(&mut record, Bet::of_chips(5).unwrap(), 8, |_| false);
    record
}

/// `text` cut short, or with a piece changed, added, removed or repeated.
pub fn mutated(text: &str, stream: &mut Stream) -> String {
    const PIECES: [&str; 16] = [
        "0",
        "9",
        "4294967295",
        "99999999999999999999",
        "-",
        ".",
        "_",
        "b",
        "Z",
        "%",
        "&",
        "\t",
        "\"",
        "é",
        "\u{202e}",
        "😀",
    ];
    let mut characters: Vec<char> = text.chars().collect();
    let at = stream.below(characters.len() as u32) as usize;
    let piece = PIECES[stream.below(16) as usize].chars();
    match stream.below(5) {
        0 => characters.truncate(at),
        1 => drop(characters.splice(at..=at, piece)),
        2 => drop(characters.splice(at..at, piece)),
        3 => drop(characters.remove(at)),
        _ => characters.extend_from_within(at..),
    }
    characters.into_iter().collect()
}
