//! The settings page's choices, the last choices in each set-up form, and the notices already seen.

use super::codec::{Unreadable, fields};
use super::{Kind, Slot, Store};

const SIGNATURE: &str = "signature";
const PERSISTENCE_PROMPTS: &str = "persistence-prompts";

/// The colours of the page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Theme {
    /// Whichever the device prefers.
    System,
    /// Light.
    Light,
    /// Dark.
    Dark,
}

/// How long each move that is not yours stays on screen.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pace {
    /// Longer.
    Relaxed,
    /// The default.
    Normal,
    /// Shorter.
    Brisk,
    /// Moves appear without a pause.
    Instant,
}

impl Theme {
    /// Every theme.
    pub const ALL: [Self; 3] = [Self::System, Self::Light, Self::Dark];
    const WORDS: [&str; 3] = ["system", "light", "dark"];

    /// The theme with this name.
    pub fn named(word: &str) -> Option<Self> {
        Some(Self::ALL[Self::WORDS.iter().position(|&known| known == word)?])
    }

    /// Its name.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

impl Pace {
    /// Every pace.
    pub const ALL: [Self; 4] = [Self::Relaxed, Self::Normal, Self::Brisk, Self::Instant];
    const WORDS: [&str; 4] = ["relaxed", "normal", "brisk", "instant"];

    /// The pace with this name.
    pub fn named(word: &str) -> Option<Self> {
        Some(Self::ALL[Self::WORDS.iter().position(|&known| known == word)?])
    }

    /// Its name.
    pub fn word(self) -> &'static str {
        Self::WORDS[self as usize]
    }
}

/// The choices of the settings page.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Preferences {
    /// The colours of the page.
    pub theme: Theme,
    /// How quickly moves are shown.
    pub pace: Pace,
    /// Whether each suit has its own colour.
    pub four_colours: bool,
    /// Whether the table makes sounds.
    pub sound: bool,
    /// Whether odds are shown.
    pub odds: bool,
    /// Whether single letters and digits work as shortcuts.
    pub shortcuts: bool,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            theme: Theme::System,
            pace: Pace::Normal,
            four_colours: false,
            sound: false,
            odds: true,
            shortcuts: true,
        }
    }
}

/// `scripts/boot.js` also reads the first field, to apply the theme before the first paint.
pub(super) fn decode(body: &str) -> Result<Preferences, Unreadable> {
    let [theme, pace, switches] = fields(body)?;
    Ok(Preferences {
        theme: Theme::named(theme).ok_or(Unreadable::Newer)?,
        pace: Pace::named(pace).ok_or(Unreadable::Newer)?,
        four_colours: switches.contains('4'),
        sound: switches.contains('s'),
        odds: switches.contains('o'),
        shortcuts: switches.contains('k'),
    })
}

impl Store {
    /// The stored preferences, or the defaults.
    pub fn preferences(&self) -> Preferences {
        self.read(Kind::Settings, "", decode).unwrap_or_default()
    }

    /// Stores `chosen`.
    pub fn set_preferences(&self, chosen: Preferences) {
        let mut body = [chosen.theme.word(), chosen.pace.word(), ""].join("\t");
        body.extend(chosen.four_colours.then_some('4'));
        body.extend(chosen.sound.then_some('s'));
        body.extend(chosen.odds.then_some('o'));
        body.extend(chosen.shortcuts.then_some('k'));
        self.write(Kind::Settings, "", &body);
    }

    /// The last choices made in the set-up of `slot`, as a query string.
    pub fn last_choices(&self, slot: Slot) -> String {
        self.body(Kind::Choices, slot.0).unwrap_or_default()
    }

    /// Remembers `query` as the last choices made in the set-up of `slot`.
    pub fn remember_choices(&self, slot: Slot, query: &str) {
        self.write(Kind::Choices, slot.0, query);
    }

    /// Whether the notice or question with this `name` has been dealt with on this device.
    pub fn has_seen(&self, name: &str) -> bool {
        self.body(Kind::Seen, name).is_some()
    }

    /// Notes that the notice or question with this `name` need not come again.
    pub fn mark_seen(&self, name: &str) {
        self.write(Kind::Seen, name, "");
    }

    /// The name that a guest puts on the links that they share. It is `None` until they have been
    /// asked for one.
    pub fn signature(&self) -> Option<String> {
        self.body(Kind::Choices, SIGNATURE)
    }

    /// Sets the `name` that a guest puts on shared links. It may be empty.
    pub fn set_signature(&self, name: &str) {
        self.write(Kind::Choices, SIGNATURE, name);
    }

    pub(super) fn forget_signature(&self) {
        self.remove(Kind::Choices, SIGNATURE);
    }

    /// Whether this browser prompts the user before it grants persistent storage.
    pub fn persistence_prompts(&self) -> bool {
        self.body(Kind::Device, PERSISTENCE_PROMPTS).is_some()
    }

    /// Records that this browser has prompted the user about persistent storage.
    pub fn note_persistence_prompt(&self) {
        self.write(Kind::Device, PERSISTENCE_PROMPTS, "");
    }
}
