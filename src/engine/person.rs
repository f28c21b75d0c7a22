//! A player's name and country, and their validation.

use super::{EntryError, Field, entry};
use crate::unicode;
use std::str::FromStr;

const LONGEST_DETAIL: usize = 40;

/// Reads `text` as a first name, last name or country, and returns it in NFC, without any spaces
/// or direction marks round it.
///
/// # Errors
/// [`EntryError`] if it is empty, is longer than 40 characters, or contains a control character.
pub fn validate_detail(text: &str) -> Result<String, EntryError> {
    printable(text, LONGEST_DETAIL)
}

fn printable(text: &str, longest: usize) -> Result<String, EntryError> {
    let text = entry::normalise_text(text, Field::PersonalDetail)?;
    if text.chars().any(unicode::is_control) {
        Err(EntryError::ControlCharacter)
    } else if text.chars().all(unicode::is_invisible) {
        Err(EntryError::Empty(Field::PersonalDetail))
    } else if text.chars().count() > longest {
        Err(EntryError::TooLong(Field::PersonalDetail))
    } else {
        Ok(text)
    }
}

/// A player's name as shown in a game: a first name, optionally followed by a last name.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    pub(super) fn first_word(&self) -> Self {
        let word = self.0.split_whitespace().find_map(|word| word.parse().ok());
        word.unwrap_or_else(|| self.clone())
    }
}

impl FromStr for Name {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        printable(text, 2 * LONGEST_DETAIL + 1).map(Self)
    }
}

/// A registered player's information.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Person([String; 3]);

impl Person {
    /// Returns the person with this `first` name, `last` name and `country`.
    ///
    /// # Errors
    /// The first error that [`validate_detail`] reports for the three values.
    pub fn new(first: &str, last: &str, country: &str) -> Result<Self, EntryError> {
        Ok(Self([validate_detail(first)?, validate_detail(last)?, validate_detail(country)?]))
    }

    /// The first name, last name and country.
    pub fn details(&self) -> [&str; 3] {
        [&self.0[0], &self.0[1], &self.0[2]]
    }

    /// The first and last name, separated by a space.
    pub fn full_name(&self) -> Name {
        Name(format!("{} {}", self.0[0], self.0[1]))
    }

    /// The first name alone. Shared games use it so that links don't reveal last names.
    pub fn first_name(&self) -> Name {
        Name(self.0[0].clone())
    }
}
