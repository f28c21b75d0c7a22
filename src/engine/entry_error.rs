//! Errors for invalid input, with messages that state the cause and what is allowed.

use super::Money;
use crate::unicode::{is_control, is_invisible};
use std::fmt;

/// The input field that an entry (a value that someone typed) belongs to.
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
    /// The day of a daily deal or puzzle.
    Date,
    /// The C library of Cube Caesar.
    Library,
    /// The number of a puzzle.
    PuzzleNumber,
    /// The table of opponents in Prizes.
    Table,
    /// The depth of a dungeon.
    Depth,
    /// The twist of a puzzle.
    Twist,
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
            Self::Library => "Choose linux, windows or macos.",
            Self::PuzzleNumber => "Puzzles are numbered from 1 to 999999.",
            Self::Table => "Choose a table from 1 to 4.",
            Self::Depth => "Choose a depth from 1 to 5.",
            Self::Twist => "Choose swap, help, middle, level or pass.",
        }
    }
}

/// Why an entry was refused. Its message names the cause, then what is allowed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EntryError {
    /// Nothing was entered.
    Empty(Field),
    /// A number contains this character, which is not a digit.
    NotADigit(Field, char),
    /// A name contains this character, which is not a letter.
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
    /// The entry is not one of the field's allowed values.
    NotOneOf(Field),
    /// The dice are not two numbers with an x between.
    NotTwoDice,
    /// The dice are 1x1, so every round would be a tie and the game would never end.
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
    /// A bet is above this amount, which is all the money that the player has.
    MoreThanYouHave(Money),
    /// A bet is above this amount, which is the table limit.
    OverTableLimit(Money),
    /// There are more people than seats in a game of High Card.
    MorePeopleThanSeats,
    /// Friends were added to the daily deal, which is for one person.
    FriendsAtDailyDeal,
    /// Two players in one game would have the same name.
    NameTaken,
    /// More than one player on the device has this name, and none of them has been chosen.
    NameShared,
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
            Self::ControlCharacter => {
                ("That has a tab or other control character", Field::PersonalDetail)
            }
            Self::NotADigit(field, found) => return write_bad_character(f, found, "digit", field),
            Self::NotALetter(found) => {
                return write_bad_character(f, found, "letter", Field::CaesarName);
            }
            Self::EndlessDice => {
                return f.write_str(
                    "With 1x1 you would both roll 2 for ever. Give one die 2 to 5 sides.",
                );
            }
            Self::MorePeopleThanSeats => {
                return f.write_str(
                    "There are more people than seats. Choose more players, or fewer friends.",
                );
            }
            Self::NameTaken => {
                return f.write_str("Someone at the table has that name. Choose another.");
            }
            Self::NameShared => {
                return f.write_str("More than one player has that name. Choose which, below.");
            }
            Self::FriendsAtDailyDeal => {
                return f.write_str("The daily deal is for one person. Play Tactics with friends.");
            }
            Self::BetweenChips { below, above } => {
                return write!(f, "Bets go in multiples of $5. Try {below} or {above}.");
            }
            Self::MoreThanYouHave(most) => {
                return write!(f, "That is more than you have. You can bet up to {most}.");
            }
            Self::OverTableLimit(most) => {
                return write!(f, "That is over the limit of {most} for one bet.");
            }
        };
        write!(f, "{cause}. {}", field.allowed())
    }
}

fn write_bad_character(
    f: &mut fmt::Formatter<'_>,
    found: char,
    wanted: &str,
    field: Field,
) -> fmt::Result {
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
