//! Removes the labels that a program prints around names in a deal, as in "Seat 2 - Computer1's
//! cards".

use super::list::is_number;
use crate::engine::referee::phrase::{bare, is_wordy, key};

/// Counts the label words before and after the computers' names, and removes that many from each of
/// `names`.
pub(super) fn unlabel(names: &mut [&mut &str]) {
    let labels = names.iter().filter_map(|name| around_computer(name));
    let fewest = labels.reduce(|one, other| (one.0.min(other.0), one.1.min(other.1)));
    let Some((before, after)) = fewest else {
        return;
    };
    for name in names {
        let mut rest = **name;
        for _ in 0..before {
            rest = bare(bare(rest).trim_start_matches(is_wordy));
        }
        for _ in 0..after {
            rest = bare(bare(rest).trim_end_matches(is_wordy));
        }
        if !rest.is_empty() {
            **name = rest;
        }
    }
}

/// How many words of `text` come before and after a computer's name, if it has one.
fn around_computer(text: &str) -> Option<(usize, usize)> {
    let words = text.split(|sign| !is_wordy(sign));
    let mut words = words.filter(|word| !word.is_empty()).map(key).enumerate();
    let (before, name) = words.find(|(_, word)| word.starts_with("computer"))?;
    let is_numbered = match name.strip_prefix("computer")? {
        "" => is_number(&words.next()?.1),
        number => is_number(number),
    };
    is_numbered.then(|| (before, words.count()))
}
