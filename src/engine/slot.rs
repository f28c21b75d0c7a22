//! Where a game is played.

use super::Setup;

macro_rules! slots {
    ($($(#[$doc:meta])* $slot:ident: $name:literal,)*) => {
        /// Where a player has one game in progress.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Slot { $($(#[$doc])* $slot,)* }

        impl Slot {
            /// Every slot, in the order in which they are listed on screen.
            pub fn all() -> impl Iterator<Item = Self> {
                [$(Self::$slot),*].into_iter()
            }

            /// Its route, which is also its name in storage keys.
            pub fn name(self) -> &'static str {
                match self { $(Self::$slot => $name,)* }
            }
        }
    };
}

slots! {
    /// Puzzles, daily or numbered.
    Puzzle: "puzzle",
    /// Prizes.
    Prizes: "prizes",
    /// The dungeon.
    Dungeon: "dungeon",
    /// Cube Caesar.
    Caesar: "caesar",
    /// Point Match.
    PointMatch: "point-match",
    /// High Card, in Classic or Tactics.
    HighCard: "high-card",
    /// The daily deal of High Card.
    Daily: "daily",
}

impl Slot {
    /// Where a game with this `setup` is played.
    pub fn of(setup: &Setup) -> Self {
        setup.slot()
    }

    /// The slot called `name`.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|slot| slot.name() == name)
    }
}
