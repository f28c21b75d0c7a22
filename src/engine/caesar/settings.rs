use super::Library;
use crate::engine::{EntryError, Field, entry, person};
use crate::unicode::{self, Class};
use std::fmt;

const LARGEST_SEED: u32 = 9999;
const MOST_SIDES: u32 = 5;

/// A seed from 1 to 9999.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Seed(u32);

impl Seed {
    /// Maps `random`, which can be any number, to a valid seed.
    pub fn picked_by(random: u32) -> Self {
        Self(random % LARGEST_SEED + 1)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (1..=LARGEST_SEED).map(Self)
    }

    /// The seed as a number.
    pub fn get(self) -> u32 {
        self.0
    }
}

impl fmt::Display for Seed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Reads `text` as a seed.
///
/// # Errors
/// [`EntryError`] if it is not a whole number from 1 to 9999.
pub fn valid_seed(text: &str) -> Result<Seed, EntryError> {
    entry::whole_number(text, Field::CaesarSeed, 1, LARGEST_SEED).map(Seed)
}

/// A name of 2 to 8 letters, in NFC.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Name(String);

impl Name {
    /// The name as text.
    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// Derives a valid name from a `full` one. It uses as many letters of the first word as fit, or
    /// of the whole name if the first word is too short.
    pub(crate) fn short_form(full: &person::Name) -> Option<Self> {
        let shorten = |text: &str| {
            let letters: String = text
                .chars()
                .filter(|&it| matches!(unicode::class(it), Class::Letter | Class::Mark))
                .collect();
            (0..=letters.len()).rev().find_map(|end| validate_player_name(letters.get(..end)?).ok())
        };
        let full = full.as_str();
        shorten(full.split([' ', '-']).next().unwrap_or(full)).or_else(|| shorten(full))
    }
}

/// Reads `text` as a name. Combining marks and joiners may follow a letter, and are not counted.
///
/// # Errors
/// [`EntryError`] if it is not 2 to 8 letters. Letters of any script are allowed.
pub fn validate_player_name(text: &str) -> Result<Name, EntryError> {
    let name = entry::normalise_text(text, Field::CaesarName)?;
    let mut letters = 0;
    let mut characters = name.chars().peekable();
    let mut previous = Class::Other;
    while let Some(character) = characters.next() {
        let class = unicode::class(character);
        // Malayalam ends a word with a mark and a joiner.
        let joins = matches!(character, '\u{200c}' | '\u{200d}')
            && (previous == Class::Mark
                || previous == Class::Letter && characters.peek().is_some());
        previous = class;
        match class {
            Class::Letter => letters += 1,
            Class::Mark if letters > 0 => {}
            _ if joins => {}
            _ => return Err(EntryError::NotALetter(character)),
        }
    }
    match letters {
        ..2 => Err(EntryError::TooShort(Field::CaesarName)),
        2..=8 => Ok(Name(name)),
        _ => Err(EntryError::TooLong(Field::CaesarName)),
    }
}

/// How many sides each of the two dice has: 1 to 5, and not both 1. The default is `3x3`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Sides([u8; 2]);

impl Sides {
    /// Every pair allowed, from `1x2` to `5x5`.
    pub(crate) fn all() -> impl Iterator<Item = Self> {
        let most = MOST_SIDES as u8;
        (1..most * most).map(move |index| Self([index / most + 1, index % most + 1]))
    }

    /// The sides of the first die and of the second.
    pub fn get(self) -> [u8; 2] {
        self.0
    }

    /// The highest possible sum. A side that rolls it gives back a letter.
    pub fn top_sum(self) -> u8 {
        self.0[0] + self.0[1]
    }
}

impl Default for Sides {
    fn default() -> Self {
        Self([3, 3])
    }
}

impl fmt::Display for Sides {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.0[0], self.0[1])
    }
}

/// Reads `text` as dice: a digit, `x`, `X` or `×`, and a digit, with any white space between.
///
/// # Errors
/// [`EntryError`] if it has another format, if a digit is not 1 to 5, or if it is `1x1`, with which
/// the game would never end.
pub fn validate_sides(text: &str) -> Result<Sides, EntryError> {
    let text = entry::normalise_number(text, Field::Dice)?;
    if text.is_empty() {
        return Err(EntryError::Empty(Field::Dice));
    }
    let die = |text: &str| match entry::whole_number(text, Field::Dice, 1, MOST_SIDES) {
        Ok(sides) if text.trim().len() == 1 => Ok(sides as u8),
        Err(range @ (EntryError::TooSmall(_) | EntryError::TooLarge(_))) => Err(range),
        _ => Err(EntryError::NotTwoDice),
    };
    // The last two are the Cyrillic letter that looks like x, since those keyboards have no Latin
    // x.
    let (first, second) =
        text.split_once(['x', 'X', '×', 'х', 'Х']).ok_or(EntryError::NotTwoDice)?;
    match [die(first)?, die(second)?] {
        [1, 1] => Err(EntryError::EndlessDice),
        sides => Ok(Sides(sides)),
    }
}

/// What is fixed for a whole game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    seed: Seed,
    name: Name,
    sides: Sides,
    library: Library,
    friend: Option<Name>,
}

impl Settings {
    /// Returns the settings of a game between `name` and Bob, with this `seed` and dice of these
    /// `sides`.
    pub fn new(seed: Seed, name: Name, sides: Sides) -> Self {
        Self { seed, name, sides, library: Library::default(), friend: None }
    }

    /// Returns the settings changed to use the `rand()` of `library`, which gives a different word
    /// and different rolls.
    #[must_use]
    pub fn with_library(self, library: Library) -> Self {
        Self { library, ..self }
    }

    /// Returns the settings with `friend` playing in place of Bob. The rolls do not change, but the
    /// game waits for the friend to make each one.
    #[must_use]
    pub fn with_friend(self, friend: Name) -> Self {
        Self { friend: Some(friend), ..self }
    }

    pub(super) fn with_name(self, name: Name) -> Self {
        Self { name, ..self }
    }

    pub(super) fn with_seed(self, seed: Seed) -> Self {
        Self { seed, ..self }
    }

    /// The seed.
    pub fn seed(&self) -> Seed {
        self.seed
    }

    /// Your name.
    pub fn name(&self) -> &Name {
        &self.name
    }

    /// The dice.
    pub fn sides(&self) -> Sides {
        self.sides
    }

    /// The C library, which is Linux's unless another was chosen.
    pub fn library(&self) -> Library {
        self.library
    }

    /// The friend in Bob's seat, or `None` against Bob himself.
    pub fn friend(&self) -> Option<&Name> {
        self.friend.as_ref()
    }
}
