//! Reading what people type.

use super::{EntryError, Field};
use crate::unicode;

/// Longer text is refused before any work is done on it.
const LONGEST_TEXT_BYTES: usize = 1000;

/// Reads `text` as the 32-bit seed of Point Match or High Card.
///
/// # Errors
/// If it is anything but digits from 0 to 4294967295.
pub fn parse_seed(text: &str) -> Result<u32, EntryError> {
    whole(text, Field::Seed, 0, u32::MAX)
}

/// Reads ASCII digits, however many, as a number from `least` to `most`.
pub(crate) fn whole(text: &str, field: Field, least: u32, most: u32) -> Result<u32, EntryError> {
    match digits(text.trim(), field)? {
        number if number < least.into() => Err(EntryError::TooSmall(field)),
        number if number > most.into() => Err(EntryError::TooLarge(field)),
        number => Ok(number as u32),
    }
}

/// Reads ASCII digits as a number, which stops growing at the largest `u64`.
pub(crate) fn digits(text: &str, field: Field) -> Result<u64, EntryError> {
    if text.is_empty() {
        return Err(EntryError::Empty(field));
    }
    text.chars().try_fold(0_u64, |number, found| {
        let digit = found
            .to_digit(10)
            .ok_or(EntryError::NotADigit(field, found))?;
        Ok(number.saturating_mul(10).saturating_add(digit.into()))
    })
}

/// Trims `text` and normalises it to NFC.
pub(crate) fn tidy(text: &str, field: Field) -> Result<String, EntryError> {
    match text.trim() {
        "" => Err(EntryError::Empty(field)),
        text if text.len() > LONGEST_TEXT_BYTES => Err(EntryError::TooLong(field)),
        text => Ok(unicode::nfc(text)),
    }
}

/// Controls, and the line breaks and direction overrides that would move the text around a name.
pub(crate) fn is_control(character: char) -> bool {
    character.is_control() || matches!(character, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// Joiners and direction marks, which some scripts need inside a name but which draw nothing.
pub(crate) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}')
}

/// The index in `words` of the one that `text` spells, in either case.
pub(crate) fn choice(text: &str, field: Field, words: &[&str]) -> Result<usize, EntryError> {
    let spelt = |word: &&str| word.eq_ignore_ascii_case(text.trim());
    let index = words.iter().position(spelt);
    index.ok_or(EntryError::NotOneOf(field))
}
