//! Parses and normalises text that people type.

use super::{EntryError, Field};
use crate::unicode;

/// Longer input is rejected immediately, which limits the time spent on it.
const LONGEST_TEXT_BYTES: usize = 1000;

/// Parses `text` as the 32-bit seed of Point Match or High Card.
///
/// # Errors
/// [`EntryError`] if it is not a whole number from 0 to 4294967295.
pub fn parse_seed(text: &str) -> Result<u32, EntryError> {
    whole_number(text, Field::Seed, 0, u32::MAX)
}

/// Parses digits of any script as a whole number from `least` to `most`. Errors name `field`.
pub(crate) fn whole_number(
    text: &str,
    field: Field,
    least: u32,
    most: u32,
) -> Result<u32, EntryError> {
    match digits(&normalise_number(text, field)?, field)? {
        number if number < least.into() => Err(EntryError::TooSmall(field)),
        number if number > most.into() => Err(EntryError::TooLarge(field)),
        number => Ok(number as u32),
    }
}

/// Trims `text`, and converts non-ASCII digits, full-width characters and Arabic separators to
/// ASCII.
///
/// Every number that is typed or comes from a link passes through this function.
pub(crate) fn normalise_number(text: &str, field: Field) -> Result<String, EntryError> {
    const FULL_WIDTH_OFFSET: u32 = '！' as u32 - '!' as u32;
    if text.trim().len() > LONGEST_TEXT_BYTES {
        return Err(EntryError::TooLong(field));
    }
    let in_ascii = |character: char| match character {
        '！'..='～' => char::from_u32(u32::from(character) - FULL_WIDTH_OFFSET),
        '٫' => Some('.'),
        '٬' => Some(','),
        _ => char::from_digit(unicode::digit(character)?, 10),
    };
    let text = text.trim_matches(|it| is_padding(it) || unicode::is_invisible(it));
    Ok(text.chars().map(|it| in_ascii(it).unwrap_or(it)).collect())
}

/// Parses ASCII digits as a number, saturating at `u64::MAX`.
pub(crate) fn digits(text: &str, field: Field) -> Result<u64, EntryError> {
    if text.is_empty() {
        return Err(EntryError::Empty(field));
    }
    text.chars().try_fold(0_u64, |number, found| {
        let digit = found.to_digit(10).ok_or(EntryError::NotADigit(field, found))?;
        Ok(number.saturating_mul(10).saturating_add(digit.into()))
    })
}

/// Text that is copied from a contact or a chat often has invisible direction marks round it.
fn is_padding(character: char) -> bool {
    character.is_whitespace() || unicode::is_direction_mark(character) || character == '\u{feff}'
}

/// Trims `text` and normalises it to Unicode NFC. Empty or very long text is an error.
pub(crate) fn normalise_text(text: &str, field: Field) -> Result<String, EntryError> {
    match text.trim_matches(is_padding) {
        "" => Err(EntryError::Empty(field)),
        text if text.len() > LONGEST_TEXT_BYTES => Err(EntryError::TooLong(field)),
        text => Ok(unicode::nfc(text)),
    }
}

/// Returns the index of `text` in `words`, ignoring ASCII case and surrounding spaces.
pub(crate) fn choice(text: &str, field: Field, words: &[&str]) -> Result<usize, EntryError> {
    let spelt = |word: &&str| word.eq_ignore_ascii_case(text.trim());
    let index = words.iter().position(spelt);
    index.ok_or(EntryError::NotOneOf(field))
}
