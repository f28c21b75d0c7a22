//! What a player is called, and when two sets of details are one person's.

use super::EntryError;
use super::person::{Name, Person};
use crate::unicode::folded;

/// What someone with no name yet is called.
const GUEST: &str = "Guest";

/// A first name, a last name and a country. The last two may be empty, and the guest has none.
#[derive(Clone, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Details([String; 3]);

impl Details {
    /// The first name, last name and country in `texts`, any of which may be empty.
    ///
    /// # Errors
    /// If one of them is not allowed in a name.
    pub fn new(texts: [&str; 3]) -> Result<Self, EntryError> {
        let mut details = Self::default();
        for (detail, text) in details.0.iter_mut().zip(texts) {
            match text.parse::<Name>() {
                Err(EntryError::Empty(_)) => {}
                name => name?.as_str().clone_into(detail),
            }
        }
        Ok(details)
    }

    /// The details of someone who was seated as `name`. Its first word is their first name.
    pub fn of_name(name: &str) -> Self {
        let (first, last) = name.split_once(char::is_whitespace).unwrap_or((name, ""));
        Self::new([first, last, ""]).unwrap_or_default()
    }

    /// The three as text.
    pub fn texts(&self) -> [&str; 3] {
        self.0.each_ref().map(String::as_str)
    }

    /// Whether there is no name yet.
    pub fn is_guest(&self) -> bool {
        self.0[0].is_empty()
    }

    /// The first name, or "Guest".
    pub fn first_name(&self) -> &str {
        if self.is_guest() { GUEST } else { &self.0[0] }
    }

    /// The first name and any last name. The guest has none.
    pub fn name(&self) -> Option<Name> {
        self.0[..2].join(" ").parse().ok()
    }

    /// All three details, if they are all there. The scoreboard needs them.
    pub fn person(&self) -> Option<Person> {
        Person::new(&self.0[0], &self.0[1], &self.0[2]).ok()
    }

    /// Whether `typed` is the first name or the whole name, in any letter case.
    pub fn is_called(&self, typed: &str) -> bool {
        [self.first_name(), &self.0[..2].join(" ")].map(folded).contains(&folded(typed))
    }

    /// Whether these and the `other` details may be one person's: they agree as far as both go.
    pub fn may_be(&self, other: &Self) -> bool {
        // A first name of two words may have been typed as a friend's first and last name.
        let [(own, own_country), (theirs, country)] =
            [self, other].map(|it| (folded(&it.0[..2].join(" ")) + " ", folded(&it.0[2])));
        (own.starts_with(&theirs) || theirs.starts_with(&own))
            && (own_country.is_empty() || country.is_empty() || own_country == country)
    }

    /// Whether these and the `other` details are certainly one player's: both are the guest's, or
    /// all three are given and are the same in any letter case.
    pub fn is_same(&self, other: &Self) -> bool {
        let is_complete = self.0.iter().all(|detail| !detail.is_empty());
        self.is_guest() && other.is_guest() || is_complete && self.key() == other.key()
    }

    /// These details, with any that are missing taken from the `other` ones.
    #[must_use]
    pub fn completed(mut self, other: &Self) -> Self {
        let missing = self.0.iter_mut().zip(&other.0).filter(|(own, _)| own.is_empty());
        missing.for_each(|(own, theirs)| own.clone_from(theirs));
        self
    }

    /// A key that sorts by name, whatever the letter case.
    pub(crate) fn key(&self) -> [String; 3] {
        self.texts().map(folded)
    }
}
