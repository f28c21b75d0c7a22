//! Whom the form for a player's details is about, and what saving it does.

use crate::storage::{Details, Player, Roster, StorageFull};
use crate::ui::Services;

/// Whom the form is about.
#[derive(Clone, PartialEq)]
pub enum Subject {
    /// Someone new, who then becomes the current player.
    New,
    /// A player who is giving details that they have not given yet.
    Register(Player),
    /// A player who is to be corrected, joined with another or removed.
    Correct(Player),
}

impl Subject {
    pub(super) fn player(&self) -> Option<&Player> {
        match self {
            Self::New => None,
            Self::Register(player) | Self::Correct(player) => Some(player),
        }
    }

    /// The form's title, and a line that says what becomes of the games.
    pub(super) fn heading(&self) -> (String, &'static str) {
        match self {
            Self::New => ("Add a player".to_owned(), "They get games and scores of their own."),
            Self::Register(player) if player.is_guest() => (
                "Register".to_owned(),
                "The name stays on this device. What you played as a guest stays yours.",
            ),
            Self::Register(player) => (
                format!("Register {}", player.first_name()),
                "The details stay on this device. They keep their games and scores.",
            ),
            Self::Correct(player) => (
                format!("Correct {}’s details", player.first_name()),
                "They keep their games and scores.",
            ),
        }
    }

    /// The other players in `roster` who may be the person with these `details`. If one certainly
    /// is, it is that one alone.
    pub fn possibly_same(&self, roster: &Roster, details: &Details) -> Vec<Player> {
        let others = || roster.everyone().filter(|it| self.player().is_none_or(|own| !it.is(own)));
        match others().find(|it| it.details.is_same(details)) {
            Some(same) => vec![same.clone()],
            None if self.player().is_some_and(|own| own.details == *details) => Vec::new(),
            None => others().filter(|it| it.details.may_be(details)).cloned().collect(),
        }
    }

    /// Saves the `details`, and joins this player with the one who is the `same` person, if any.
    ///
    /// # Errors
    /// If storage is full. Nothing has then changed.
    pub fn save(
        &self,
        services: &Services,
        details: Details,
        same: Option<Player>,
    ) -> Result<(), StorageFull> {
        let details = same.iter().fold(details, |details, same| details.completed(&same.details));
        let players: Vec<Player> = same.into_iter().chain(self.player().cloned()).collect();
        let saved = services.store.set_details(&players, details, (services.now)())?;
        if *self == Self::New {
            services.store.choose(&saved);
        }
        Ok(())
    }
}
