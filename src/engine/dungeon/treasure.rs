//! The treasures. What each one does is in `fight.rs`.

macro_rules! treasures {
    ($($treasure:ident: $name:literal, $effect:literal,)*) => {
        /// A treasure. Saves refer to one by its place in this list, so new ones go last.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Treasure { $(#[doc = $effect] $treasure,)* }

        impl Treasure {
            /// Every treasure.
            pub const ALL: [Self; 24] = [$(Self::$treasure),*];

            /// Its name.
            pub fn name(self) -> &'static str {
                match self { $(Self::$treasure => $name,)* }
            }

            /// What it does, every time that it can, for the rest of the run.
            pub fn effect(self) -> &'static str {
                match self { $(Self::$treasure => $effect,)* }
            }
        }
    };
}

treasures! {
    Axe: "Axe", "A double also hits the letter on each side of where you land.",
    Stone: "Stepping stone", "You also hit where the smaller die alone would land.",
    Mirror: "Mirror", "Land on a white disc, and you also hit the letter opposite and both beside it.",
    Plough: "Plough", "A sum of 5 or less hits every letter on its way.",
    Fuse: "Fuse", "A hit spreads to any white disc beside it, and on from there.",
    Boomerang: "Boomerang", "A sum of 6, 7 or 8 also hits as far the other way.",
    Spear: "Spear", "After a hit, you also hit the next white disc, if that is up to 3 further on.",
    Hammer: "Hammer", "A sum of 10 or more hits everything within 2 of where you land.",
    Sling: "Sling", "You also hit where the larger die alone would land, the other way.",
    Bomb: "Bomb", "Your first move in each room hits everything within 2 of where you land.",
    Thorns: "Thorns", "When you lose a heart, you hit the two nearest white discs.",
    Crown: "Crown", "Each monster falls one hit sooner.",
    Spring: "Spring", "Land on a white disc, and you jump as far again, until you miss.",
    FifthDie: "Fifth die", "You hold five dice.",
    Magnet: "Magnet", "Stop beside a white disc that is not on red, and you slide on to it.",
    Skates: "Skates", "Miss on red, and you slide up to two further, to a safe letter.",
    Rope: "Rope", "A sum of 7 stops early, at the first white disc that is not on red.",
    Wings: "Wings", "With a sum of 10 or more you fly on, to the first letter that is not red.",
    Cloak: "Cloak", "A and O are never red.",
    Bucket: "Bucket", "A safe hit stops the red growing that round.",
    Shield: "Shield", "Once in each fight, a move that hits costs no heart on red.",
    Ice: "Ice", "The red starts 3 letters smaller.",
    Chalk: "Chalk", "Letters that you have hit are never red.",
    Leech: "Leech", "Hit in four rounds running, even across rooms, and you get a heart back.",
}

/// A set of treasures.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Treasures(pub(crate) u32);

impl Treasures {
    /// Whether it has `treasure`.
    #[inline(always)]
    pub fn has(self, treasure: Treasure) -> bool {
        self.0 >> treasure as u8 & 1 == 1
    }

    /// Adds `treasure`.
    pub fn add(&mut self, treasure: Treasure) {
        self.0 |= 1 << treasure as u8;
    }

    pub(super) fn remove(&mut self, treasure: Treasure) {
        self.0 &= !(1 << treasure as u8);
    }

    /// Its treasures, in the order of [`Treasure::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Treasure> {
        Treasure::ALL.into_iter().filter(move |&treasure| self.has(treasure))
    }
}
