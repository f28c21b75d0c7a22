//! The settings page's choices, the last choices in each set-up form, and the notices already seen.

use super::codec::{Unreadable, fields};
use super::games::Slot;
use super::store::{Scope, Store, Stored, stored_text};

/// The name of the [`Choices`] in which earlier releases kept the name on a guest's links.
pub(super) const SIGNATURE: &str = "signature";
const PERSISTENCE_PROMPTS: &str = "persistence-prompts";

stored_text! {
    /// The last choices in a set-up form, as a query.
    Choices, "parlour.setup.", 1, Everyone
}
stored_text! {
    /// A marker that a tutorial or notice need not be shown again.
    Seen, "parlour.seen.", 1, Everyone
}
stored_text! {
    /// A marker of something about this browser.
    DeviceFlag, "parlour.device.", 1, Device
}

/// Declares a setting with a few choices, each of which is stored as a word.
macro_rules! choice {
    ($(#[$doc:meta])* $name:ident { $($variant:ident = $word:literal),* }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $name { $(#[doc = $word] $variant),* }

        impl $name {
            /// Every choice.
            pub const ALL: &[Self] = &[$(Self::$variant),*];

            /// The choice that is called `word`.
            pub fn named(word: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.word() == word)
            }

            /// What it is called.
            pub fn word(self) -> &'static str {
                match self { $(Self::$variant => $word),* }
            }
        }
    };
}

choice! {
    /// The colours of the page.
    Theme { System = "system", Light = "light", Dark = "dark" }
}
choice! {
    /// How long each move that is not yours stays on screen.
    Pace { Relaxed = "relaxed", Normal = "normal", Brisk = "brisk", Instant = "instant" }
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
impl Stored for Preferences {
    const PREFIX: &str = "parlour.settings";
    const VERSION: u32 = 1;
    const SCOPE: Scope = Scope::Everyone;

    fn encode(&self) -> String {
        let mut body = [self.theme.word(), self.pace.word(), ""].join("\t");
        body.extend(self.four_colours.then_some('4'));
        body.extend(self.sound.then_some('s'));
        body.extend(self.odds.then_some('o'));
        body.extend(self.shortcuts.then_some('k'));
        body
    }

    fn decode(body: &str) -> Result<Self, Unreadable> {
        let [theme, pace, switches] = fields(body)?;
        Ok(Self {
            theme: Theme::named(theme).ok_or(Unreadable::Newer)?,
            pace: Pace::named(pace).ok_or(Unreadable::Newer)?,
            four_colours: switches.contains('4'),
            sound: switches.contains('s'),
            odds: switches.contains('o'),
            shortcuts: switches.contains('k'),
        })
    }
}

impl Store {
    /// The stored preferences, or the defaults.
    pub fn preferences(&self) -> Preferences {
        self.read("").unwrap_or_default()
    }

    /// Stores `chosen`.
    pub fn set_preferences(&self, chosen: Preferences) {
        self.write("", &chosen);
    }

    /// The last choices made in the set-up of `slot`, as a query string.
    pub fn last_choices(&self, slot: Slot) -> String {
        self.read(slot.name()).map(|Choices(query)| query).unwrap_or_default()
    }

    /// Remembers `query` as the last choices made in the set-up of `slot`.
    pub fn remember_choices(&self, slot: Slot, query: &str) {
        self.write(slot.name(), &Choices(query.to_owned()));
    }

    /// The name that the guest signed links with before a first name was enough to be a player.
    pub fn signature(&self) -> String {
        self.read(SIGNATURE).map(|Choices(name)| name).unwrap_or_default()
    }

    /// Whether the notice or question with this `name` has been dealt with on this device.
    pub fn has_seen(&self, name: &str) -> bool {
        self.read::<Seen>(name).is_some()
    }

    /// Notes that the notice or question with this `name` need not come again.
    pub fn mark_seen(&self, name: &str) {
        self.write(name, &Seen(String::new()));
    }

    /// Whether this browser prompts the user before it grants persistent storage.
    pub fn persistence_prompts(&self) -> bool {
        self.read::<DeviceFlag>(PERSISTENCE_PROMPTS).is_some()
    }

    /// Records that this browser has prompted the user about persistent storage.
    pub fn note_persistence_prompt(&self) {
        self.write(PERSISTENCE_PROMPTS, &DeviceFlag(String::new()));
    }
}
