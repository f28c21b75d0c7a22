use crate::engine::{EntryError, Field, entry};
use std::str::FromStr;

/// The C library whose `rand()` draws the word and rolls the dice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Library {
    /// The GNU C library.
    #[default]
    Linux,
    /// Microsoft's, which MinGW also uses.
    Windows,
    /// Apple's.
    MacOs,
}

impl Library {
    /// Every library, the default first.
    pub const ALL: &[Self] = &[Self::Linux, Self::Windows, Self::MacOs];
    const WORDS: [&str; 3] = ["linux", "windows", "macos"];

    /// The library's name in lower case, as `FromStr` parses it.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }

    /// The display name of the library's operating system, such as `macOS`.
    pub fn system(self) -> &'static str {
        ["Linux", "Windows", "macOS"][self as usize]
    }
}

impl FromStr for Library {
    type Err = EntryError;

    fn from_str(text: &str) -> Result<Self, EntryError> {
        entry::choice(text, Field::Library, &Self::WORDS).map(|index| Self::ALL[index])
    }
}
