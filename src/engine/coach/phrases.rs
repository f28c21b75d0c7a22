//! Formats counts and numbers for the coach's sentences. Decimals are written with integer
//! arithmetic, because Rust's float formatting would add kilobytes to the wasm.

use crate::engine::high_card::Card;

const NUMBERS: &str = "no one two three four five six seven eight nine ten";

/// Returns the spoken name of `card`, such as "queen of diamonds".
pub fn card_name(card: Card) -> String {
    let rank = match card.rank() {
        court @ 11.. => ["jack", "queen", "king", "ace"][usize::from(court) - 11].to_owned(),
        pips => number(pips.into()),
    };
    rank + " of " + ["clubs", "diamonds", "hearts", "spades"][card.suit() as usize]
}

/// Writes `value` as a word up to ten and in digits above that: "no", "two", "11".
fn number(value: usize) -> String {
    let word = NUMBERS.split(' ').nth(value);
    word.map_or_else(|| value.to_string(), str::to_owned)
}

/// Writes `value` followed by `noun` in the singular or plural: "one hand", "two hands".
pub(super) fn count(value: usize, noun: &str) -> String {
    let plural = if value == 1 { "" } else { "s" };
    [&number(value), " ", noun, plural].concat()
}

/// Writes a `chance` from 0 to 1 as a percentage: "53.9%", "100%".
pub(super) fn percent(chance: f64) -> String {
    tenths(chance * 100.0) + "%"
}

/// Rounds `value` to one decimal place, and omits a decimal of zero: "0.4", "2".
fn tenths(value: f64) -> String {
    let tenths = (value * 10.0).round() as usize;
    match (tenths / 10, tenths % 10) {
        (whole, 0) => whole.to_string(),
        (whole, tenth) => format!("{whole}.{tenth}"),
    }
}

/// Writes a number of hands: "two hands" if it is `exact`, otherwise "about 0.4 of a hand", "about
/// one hand" or "about 1.6 hands".
pub(super) fn hands(value: f64, exact: bool) -> String {
    let amount = match (value * 10.0).round() as usize {
        0 if !exact => return "less than 0.1 of a hand".to_owned(),
        whole if whole.is_multiple_of(10) => count(whole / 10, "hand"),
        ..10 => tenths(value) + " of a hand",
        _ => tenths(value) + " hands",
    };
    [if exact { "" } else { "about " }, &amount].concat()
}

/// Returns `text` with its first letter in upper case, if that letter is ASCII.
pub(super) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
