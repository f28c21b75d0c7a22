//! Formats counts and numbers for the coach's sentences. Decimals are written with integer
//! arithmetic, because Rust's float formatting would add kilobytes to the wasm.

const NUMBERS: &str = "no one two three four five six seven eight nine ten";

/// Writes `value` as a word up to ten and in digits above that: "no", "two", "11".
pub(crate) fn number(value: usize) -> String {
    let word = NUMBERS.split(' ').nth(value);
    word.map_or_else(|| value.to_string(), str::to_owned)
}

/// Writes `value` followed by `noun` in the singular or plural: "one hand", "two hands".
pub(crate) fn count(value: usize, noun: &str) -> String {
    number(value) + " " + &plural(value, noun)
}

/// `noun`, in the plural unless `value` is 1.
pub(crate) fn plural(value: usize, noun: &str) -> String {
    [noun, if value == 1 { "" } else { "s" }].concat()
}

/// Writes a `chance` from 0 to 1 as a percentage: "53.9%", "100%".
pub(crate) fn percent(chance: f64) -> String {
    tenths(chance * 100.0) + "%"
}

/// Rounds `value` to one decimal place, and omits a decimal of zero: "0.4", "2".
pub(crate) fn tenths(value: f64) -> String {
    let tenths = (value * 10.0).round() as usize;
    match (tenths / 10, tenths % 10) {
        (whole, 0) => whole.to_string(),
        (whole, tenth) => format!("{whole}.{tenth}"),
    }
}

/// Returns `text` with its first letter in upper case, if that letter is ASCII.
pub(crate) fn capitalised(mut text: String) -> String {
    if let Some(first) = text.get_mut(..1) {
        first.make_ascii_uppercase();
    }
    text
}
