//! Reading what people type, and saying why an entry is refused.

use super::Money;
use crate::unicode;
use std::fmt;

/// Longer text is refused before any work is done on it.
const LONGEST_TEXT_BYTES: usize = 1000;

/// The thing an entry is for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Field {
    /// The seed of Cube Caesar.
    CaesarSeed,
    /// Your name in Cube Caesar.
    CaesarName,
    /// The dice of Cube Caesar.
    Dice,
    /// The seed of Point Match or High Card.
    Seed,
    /// A bet in Point Match.
    Bet,
    /// The mode of Point Match.
    PointMatchMode,
    /// The mode of High Card.
    HighCardMode,
    /// The level of High Card's computer players.
    Level,
    /// The number of players in High Card.
    Players,
    /// The number of rounds in High Card.
    Rounds,
    /// A first name, last name or country.
    PersonalDetail,
    /// A playing card.
    Card,
    /// The day of a daily deal.
    Date,
}

impl Field {
    fn allowed(self) -> &'static str {
        match self {
            Self::CaesarSeed => "Use a whole number from 1 to 9999.",
            Self::CaesarName => "Use 2 to 8 letters.",
            Self::Dice => "Give each die 1 to 5 sides, like 3x3.",
            Self::Seed => "Use a whole number from 0 to 4294967295.",
            Self::Bet => "Bet a multiple of $5, like 15 or 1,000, or 0 for no bet.",
            Self::PointMatchMode => "Choose classic or challenge.",
            Self::HighCardMode => "Choose classic or tactics.",
            Self::Level => "Choose casual, steady or sharp.",
            Self::Players => "Choose 2 to 52 players.",
            Self::Rounds => "Choose 1 to 1000 rounds.",
            Self::PersonalDetail => "Use 1 to 40 characters.",
            Self::Card => "Write the rank, then the suit, like Th.",
            Self::Date => "Write a day from 1970 to today, like 2026-12-25.",
        }
    }
}

/// Why an entry was refused. Its message names the cause, then what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntryError {
    /// Nothing was entered.
    Empty(Field),
    /// A number has this other character in it.
    NotADigit(Field, char),
    /// A name has this other character in it.
    NotALetter(char),
    /// Text has a control character in it.
    ControlCharacter,
    /// A number is below its range.
    TooSmall(Field),
    /// A number is above its range.
    TooLarge(Field),
    /// Text has too few letters.
    TooShort(Field),
    /// Text has too many characters.
    TooLong(Field),
    /// The entry is none of the things that the field takes.
    NotOneOf(Field),
    /// The dice are not two numbers with an x between.
    NotTwoDice,
    /// With 1x1 every round is a tie.
    EndlessDice,
    /// A bet's commas or decimals are out of place.
    NotAnAmount,
    /// A bet is not a multiple of $5.
    BetweenChips {
        /// The nearest bet below.
        below: Money,
        /// The nearest bet above.
        above: Money,
    },
    /// A bet is above this much, which is all the player has.
    MoreThanYouHave(Money),
    /// A bet is above this much, which is the table limit.
    OverTableLimit(Money),
}

impl fmt::Display for EntryError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (cause, field) = match *self {
            Self::Empty(field) => ("This is empty", field),
            Self::TooSmall(field) => ("That is too small", field),
            Self::TooLarge(Field::Date) => ("That day is still to come", Field::Date),
            Self::TooLarge(field) => ("That is too large", field),
            Self::TooShort(field) => ("That is too short", field),
            Self::TooLong(field) => ("That is too long", field),
            Self::NotOneOf(Field::Date) => ("That is not a date", Field::Date),
            Self::NotOneOf(field) => ("That is not one of the choices", field),
            Self::NotTwoDice => ("That is not two digits with an x between", Field::Dice),
            Self::NotAnAmount => ("A comma or decimal point is out of place", Field::Bet),
            Self::ControlCharacter => (
                "That has a tab or other control character",
                Field::PersonalDetail,
            ),
            Self::NotADigit(field, found) => return stray(f, found, "digit", field),
            Self::NotALetter(found) => return stray(f, found, "letter", Field::CaesarName),
            Self::EndlessDice => {
                return f.write_str(
                    "With 1x1 you would both roll 2 for ever. Give one die 2 to 5 sides.",
                );
            }
            Self::BetweenChips { below, above } => {
                return write!(f, "Bets go in multiples of $5. Try {below} or {above}.");
            }
            Self::MoreThanYouHave(most) => {
                return write!(f, "That is more than you have. You can bet up to {most}.");
            }
            Self::OverTableLimit(most) => {
                return write!(f, "That is over the table limit of {most} a bet.");
            }
        };
        write!(f, "{cause}. {}", field.allowed())
    }
}

fn stray(f: &mut fmt::Formatter<'_>, found: char, wanted: &str, field: Field) -> fmt::Result {
    if found.is_whitespace() {
        f.write_str("A space")?;
    } else if is_control(found) || is_invisible(found) {
        f.write_str("An invisible character")?;
    } else {
        write!(f, "“{found}”")?;
    }
    write!(f, " is not a {wanted}. {}", field.allowed())
}

impl std::error::Error for EntryError {}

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
