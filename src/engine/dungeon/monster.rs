//! The monsters, and where each of them puts the red.

use super::letters::{Letters, WHEEL};
use crate::engine::Stream;

macro_rules! monsters {
    ($($monster:ident: $pattern:literal,)*) => {
        /// A monster. Saves refer to one by its place in this list, so new ones go last.
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum Monster { $(#[doc = $pattern] $monster,)* }

        impl Monster {
            /// Every monster.
            pub const ALL: &[Self] = &[$(Self::$monster),*];

            /// Its name, which is also its life unless it is Bob.
            pub fn name(self) -> &'static str {
                match self { $(Self::$monster => stringify!($monster),)* }
            }

            /// How it puts the red, in one sentence.
            pub fn pattern(self) -> &'static str {
                match self { $(Self::$monster => $pattern,)* }
            }
        }
    };
}

monsters! {
    Slime: "It oozes outwards from one place.",
    Ghoul: "It claws one side of the wheel, then the other.",
    Snake: "It slides five letters forward each round.",
    Harpy: "Its wings beat on both sides of where you stood.",
    Goblin: "It scatters new traps each round.",
    Zombie: "It shuffles two letters back each round.",
    Vampire: "It bites where you stood a round ago.",
    Warlock: "Its curse spreads from one of its letters, then from another.",
    Spider: "Its web covers every other letter, and changes sides.",
    Chimera: "Its three heads bite in three places.",
    Minotaur: "It charges the far side from where you stood.",
    Sandworm: "Its head and tail circle in opposite directions.",
    Phantom: "Once you hit it, it haunts those letters and drifts on.",
    Gryphon: "Its four claws creep forward together.",
    Nightmare: "Its shadow leaps to a new place each round.",
    Alchemist: "It poisons the vowels, then the letters opposite.",
    Bob: "Bob’s red spreads from his word, shifted further each round.",
}

use Monster::*;

pub(super) const FIRST_ROOM: [Monster; 4] = [Slime, Ghoul, Snake, Harpy];
/// For each middle room, the monsters of its plain door and those of its guarded one.
pub(super) const MIDDLE_ROOMS: [[[Monster; 2]; 2]; 3] = [
    [[Goblin, Zombie], [Vampire, Warlock]],
    [[Spider, Chimera], [Minotaur, Sandworm]],
    [[Phantom, Gryphon], [Nightmare, Alchemist]],
];
/// Bob has two lives. No letter comes twice in a word, and each is spread round the wheel.
pub(super) const BOBS_WORDS: [[&str; 2]; 4] =
    [["JUMPY", "WIZARD"], ["BLACK", "VORTEX"], ["CRYPT", "JINXED"], ["FROST", "PLAGUE"]];
const VOWELS: &str = "AEIOU";

/// What a monster knows when it chooses the red of one round.
pub(super) struct Aim {
    /// How many letters it is to be.
    pub size: i32,
    /// The round in this room, from 0.
    pub round: i32,
    /// A place that is drawn once for the room.
    pub anchor: i32,
    /// Where the player stood a round before.
    pub stood: i32,
    pub name: Letters,
    pub hit: Letters,
    pub stream: Stream,
}

impl Monster {
    pub(super) fn red(self, aim: Aim) -> Letters {
        let Aim { size, round, anchor, stood, name, hit, mut stream } = aim;
        let around = |places: &[i32]| places.iter().copied().collect::<Letters>().nearest(size);
        let spaced = |first: i32, count: i32| {
            (0..count).map(|index| first + index * WHEEL / count).collect::<Letters>().nearest(size)
        };
        match self {
            Slime => around(&[anchor]),
            Ghoul => around(&[anchor + round * WHEEL / 2]),
            Snake => around(&[anchor + 5 * round]),
            Harpy => around(&[stood - 6, stood + 6]),
            Goblin => {
                let mut places: [i32; WHEEL as usize] = std::array::from_fn(|place| place as i32);
                stream.shuffle(&mut places);
                places.into_iter().take(size as usize).collect()
            }
            Zombie => around(&[anchor - 2 * round]),
            Vampire => around(&[stood]),
            Warlock => {
                let cursed = name.places().nth(((anchor + 3 * round) % name.len()) as usize);
                around(&[cursed.map_or(anchor, i32::from)])
            }
            Spider => {
                let half = WHEEL / 2;
                let web = Letters::run(anchor + round, size.min(half), 2);
                web.with(Letters::run(anchor + round + 1, size - half, 2))
            }
            Chimera => spaced(anchor + 3 * round, 3),
            Minotaur => around(&[stood + WHEEL / 2]),
            Sandworm => around(&[anchor + 3 * round, anchor + WHEEL / 2 - 3 * round]),
            Phantom if hit.is_empty() => around(&[anchor]),
            Phantom => hit.shifted(2 * (round - 2)).nearest(size),
            Gryphon => spaced(anchor + round, 4),
            Nightmare => around(&[stream.below(WHEEL as u32) as i32]),
            Alchemist => Letters::of(VOWELS).shifted(round * WHEEL / 2).nearest(size),
            Bob => name.shifted(round + 1).nearest(size),
        }
    }
}
