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

/// Reads digits of any script as a number from `least` to `most`.
pub(crate) fn whole(text: &str, field: Field, least: u32, most: u32) -> Result<u32, EntryError> {
    match digits(&figures(text, field)?, field)? {
        number if number < least.into() => Err(EntryError::TooSmall(field)),
        number if number > most.into() => Err(EntryError::TooLarge(field)),
        number => Ok(number as u32),
    }
}

/// Trims `text`, and writes in ASCII the digits and signs that other keyboards have their own of.
///
/// Every number that is typed or linked comes through here.
pub(crate) fn figures(text: &str, field: Field) -> Result<String, EntryError> {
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
    // Figures copied from text written right to left come with marks around them.
    let text = text.trim_matches(|it: char| it.is_whitespace() || unicode::is_invisible(it));
    Ok(text.chars().map(|it| in_ascii(it).unwrap_or(it)).collect())
}

/// Reads ASCII digits as a number, which stops growing at the largest `u64`.
pub(crate) fn digits(text: &str, field: Field) -> Result<u64, EntryError> {
    if text.is_empty() {
        return Err(EntryError::Empty(field));
    }
    text.chars().try_fold(0_u64, |number, found| {
        let digit = found.to_digit(10).ok_or(EntryError::NotADigit(field, found))?;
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

/// The index in `words` of the one that `text` spells, in either case.
pub(crate) fn choice(text: &str, field: Field, words: &[&str]) -> Result<usize, EntryError> {
    let spelt = |word: &&str| word.eq_ignore_ascii_case(text.trim());
    let index = words.iter().position(spelt);
    index.ok_or(EntryError::NotOneOf(field))
}
