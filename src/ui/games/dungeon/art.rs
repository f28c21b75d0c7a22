//! The drawings of monsters and treasures. They are here rather than in `assets/art.svg`, so that the
//! lobby does not wait for them.

use crate::engine::dungeon::{monster::Monster, treasure::Treasure};
use crate::ui::components::{Face, Mood, Portrait};
use yew::prelude::*;

pub const HEART: &str =
    "M12 21C3 14 2 11 2 8a5.2 5.2 0 0 1 10-1.5A5.2 5.2 0 0 1 22 8c0 3-1 6-10 13z";

/// The colour and outline of each shape of a head, from the back. The eyes and mouth are the cast's.
#[rustfmt::skip]
fn shapes(monster: Monster) -> &'static [(&'static str, &'static str)] {
    match monster {
        Monster::Slime => &[
            ("#6fcf6a", "M10 82q4-14 8-32Q24 18 50 18t32 32q4 18 8 32-4 9-12 3-5 11-14 2-7 12-17 1-8 9-16-2-12 7-21-4z"),
            ("#b9f2a8", "M28 38q5-13 17-14-9 6-12 16z"),
            ("#6fcf6a", "M76 14a5 5 0 1 0 .1 0zM22 20a3 3 0 1 0 .1 0z"),
        ],
        Monster::Ghoul => &[
            ("#9db4ad", "M50 16q26 0 26 28l20-12-8 24-13 6Q70 90 50 92 30 90 25 62l-13-6-8-24 20 12q0-28 26-28z"),
            ("#62757a", "M39 37a12 12 0 1 0 .1 0zm22 0a12 12 0 1 0 .1 0zM44 17l-3-12 6 11 4-13 2 13 7-9-4 11z"),
            ("#f1e8d0", "M41 67l3 8 3-7zm12 1l3 7 3-8z"),
        ],
        Monster::Snake => &[
            ("#2f8f6b", "M50 10q42 4 40 40-2 24-24 34v13q-16 6-32 0V84Q12 74 10 50 8 14 50 10z"),
            ("#a5d86e", "M50 24q26 0 26 28 0 20-14 28v18q-12 4-24 0V80Q24 72 24 52q0-28 26-28z"),
            ("#c9372c", "M48 69h4v12l5 7h-4l-3-4-3 4h-4l5-7z"),
        ],
        Monster::Harpy => &[
            ("#7b5ab8", "M28 62Q0 60-4 22l14 10L8 14l22 22zm44 0q28-2 32-40L90 32l2-18-22 22zM34 30l2-24 10 12 4-18 4 18 10-12 2 24z"),
            ("#d8b9ee", "M50 24q27 0 27 30T50 88Q23 84 23 54t27-30z"),
            ("#f08a2c", "M44 54h12l-6 11z"),
        ],
        Monster::Goblin => &[
            ("#8fbf4a", "M50 22q22 0 26 20l26-12Q96 58 77 62 74 86 50 86T23 62Q4 58-2 30l26 12q4-20 26-20z"),
            ("#8a4a2b", "M24 38Q26 10 66 2q-4 10 10 36-26-10-52 0z"),
            ("#f6d283", "M86 58a5 5 0 1 0 .1 0z"),
            ("#f1e8d0", "M39 69l2-8 4 8zm16 0l4-8 2 8z"),
        ],
        Monster::Zombie => &[
            ("#8fb79a", "M24 24q26-12 52 0v46q0 18-26 18T24 70z"),
            ("#ef9bb0", "M52 19q2-11 12-7 12-3 13 10l-1 10-8-4-6 4z"),
            ("#17162e", "M22 38V20l8-8 2 6 8-10 3 8 9-3v12l-8 6-5-5-8 8-3-4zM62 78l11-14 1.5 1-11 14zm2-8l7 5-1 1.5-7-5zm4-5l7 5-1 1.5-7-5z"),
        ],
        Monster::Vampire => &[
            ("#c9372c", "M2 48l32 22h32l32-22-10 34Q50 112 12 82z"),
            ("#e6def0", "M50 16q27 0 27 32 0 30-27 42Q23 78 23 48q0-32 27-32z"),
            ("#17162e", "M21 50Q16 8 50 8t29 42q-3-20-14-22L50 40 35 28q-11 2-14 22z"),
            ("#fff", "M41 67l3 8 3-7zm12 1l3 7 3-8z"),
        ],
        Monster::Warlock => &[
            ("#e8b894", "M26 36h48v24q0 20-24 20T26 60z"),
            ("#dcdfee", "M25 56q6 10 14 8 2 10 11 10t11-10q8 2 14-8 2 28-25 46Q23 84 25 56z"),
            ("#3568c4", "M6 38q12-8 22-8Q36-2 70-8q-6 14 3 38 10 0 21 8-44 6-88 0z"),
            ("#f6d283", "M52 8l3 7 7 1-5 5 1 7-6-4-6 4 1-7-5-5 7-1z"),
        ],
        Monster::Spider => &[
            ("#8a76c8", "M28 40L12 14-2 34l3 2 11-14 13 24zM24 54L6 42-4 62l3 1 9-14 16 11zm2 12L6 70 4 90h3l4-15 19-3zm46-26l16-26 14 20-3 2-11-14-13 24zm4 14l18-12 10 20-3 1-9-14-16 11zm-2 12l20 4 2 20h-3l-4-15-19-3zM50 22a31 31 0 1 0 .1 0z"),
            ("#c9372c", "M36 31a3.5 3.5 0 1 0 .1 0zm28 0a3.5 3.5 0 1 0 .1 0zM45 27a3 3 0 1 0 .1 0zm10 0a3 3 0 1 0 .1 0z"),
            ("#f1e8d0", "M38 76q-2 12 8 16l-1-16zm24 0q2 12-8 16l1-16z"),
        ],
        Monster::Chimera => &[
            ("#dcdfee", "M22 44Q0 46-2 30l6-8Q0 10 10 4q-2 10 4 14 14 2 14 16z"),
            ("#4fb07a", "M76 40q-2-24 12-26 16 0 16 12l-12 2 10 6q-8 8-18 14z"),
            ("#b8581f", "M50 12l10 8 13-1 3 13 11 8-4 13 5 12-10 8-2 13-14-1-12 9-12-9-14 1-2-13-10-8 5-12-4-13 11-8 3-13 13 1z"),
            ("#f0b85a", "M50 28a26 26 0 1 0 .1 0z"),
            ("#17162e", "M45 57h10l-5 6zM10 26a2.5 2.5 0 1 0 .1 0zm80-8a2.5 2.5 0 1 0 .1 0z"),
        ],
        Monster::Minotaur => &[
            ("#f1e8d0", "M30 40Q-2 38 4 2q6 22 30 22zm40 0q32-2 26-38-6 22-30 22z"),
            ("#8a5636", "M50 18q26 0 27 24l14 4-15 10q0 30-26 30T24 56L9 46l14-4q1-24 27-24z"),
            ("#d9a58a", "M50 57q22 0 22 15T50 86 28 72t22-15z"),
            ("#f6d283", "M42 80a8 8 0 1 0 16 0h-3a5 5 0 1 1-10 0z"),
        ],
        Monster::Sandworm => &[
            ("#d9a45a", "M20 90V44a30 32 0 0 1 60 0v46q-30 18-60 0z"),
            ("#a8712f", "M20 76q30 14 60 0v5q-30 14-60 0zm0 10q30 14 60 0v4q-30 16-60 0zM26 24q24-12 48 0l2 4q-26-12-52 0z"),
            ("#f1e8d0", "M20 40L8 32l14-2zm60 0l12-8-14-2zM30 20L24 6l14 9zm40 0l6-14-14 9zM45 12l5-14 5 14z"),
        ],
        Monster::Phantom => &[
            ("#dfe8ff", "M50 10q30 0 30 38l14 8-13 8 3 28-12-8-8 12-10-11-11 11-8-12-14 8-2-28-13-8 14-8q0-38 30-38z"),
            ("#a9bbe8", "M66 16q14 10 14 32l1 16 3 28-12-8q6-40-6-68z"),
        ],
        Monster::Gryphon => &[
            ("#b8862f", "M14 84l12-24h48l12 24q-36 32-72 0z"),
            ("#f4efe2", "M50 18q12 0 18 4L88 4l-8 34q4 22 0 42l-12-6-6 12-12-8-12 8-6-12-12 6q-4-20 0-42L12 4l20 18q6-4 18-4z"),
            ("#f0a82c", "M38 62q12-16 24 0-2 12-12 20-10-8-12-20z"),
        ],
        Monster::Nightmare => &[
            ("#f08a2c", "M24 60Q6 44 16 22l6 10Q22 10 38 4l2 10Q46 0 58-4l2 16L74 4l2 24 10-8q6 26-10 40z"),
            ("#5a5482", "M26 10l14 16h20l14-16 2 36q0 14-9 24v12q0 14-17 14T33 82V70q-9-10-9-24z"),
            ("#17162e", "M43 81a3 4 0 1 0 .1 0zm14 0a3 4 0 1 0 .1 0z"),
            ("#f1e8d0", "M50 26l4 8-4 8-4-8z"),
        ],
        Monster::Alchemist => &[
            ("#dcdfee", "M28 56L8 54l10-8L6 34l16-2-4-16 18 8zm44 0l20-2-10-8 12-12-16-2 4-16-18 8z"),
            ("#e8c0a0", "M50 18q26 0 26 34T50 86 24 52t26-34z"),
            ("#b8862f", "M39 36a13 13 0 1 0 .1 0zm22 0a13 13 0 1 0 .1 0zM22 46h56v6H22z"),
            ("#6fe0a0", "M78 62h10v10l10 18q0 6-6 6H74q-6 0-6-6l10-18z"),
        ],
        Monster::Bob => &[],
    }
}

pub fn face(monster: Monster, mood: Mood) -> Html {
    if monster == Monster::Bob {
        return html! { <Face of={Portrait::Character("bob", mood)} /> };
    }
    html! {
        <svg class="face monster" viewBox="0 0 100 100" aria-hidden="true">
            for &(fill, d) in shapes(monster) {
                <path {fill} {d} />
            }
            <use href={format!("#{}", mood.word())} />
            if mood == Mood::Neutral {
                <path class="mood" d="M30 38l16 7m24-7-16 7" />
            }
        </svg>
    }
}

/// A line drawing with this `outline`.
pub fn icon(outline: &'static str) -> Html {
    html! { <svg class="treasure" viewBox="0 0 24 24" aria-hidden="true"><path d={outline} /></svg> }
}

#[rustfmt::skip]
pub fn treasure(treasure: Treasure) -> Html {
    icon(match treasure {
        Treasure::Axe => "M5 21L17 7M12 5q5-3 9 2-1 6-6 6z",
        Treasure::Stone => "M3 18h7M14 18h7M5 13q3-8 7 0 4-8 7 0",
        Treasure::Mirror => "M12 2a6 7 0 1 0 .1 0zM12 16v6M10 9l3-3",
        Treasure::Plough => "M3 6l8 8M8 18l7-8q0 6 6 8zM3 21h18",
        Treasure::Fuse => "M3 20q10 2 7-6t6-6M18 6l3-3M19 10l3 1M15 4l-1-2",
        Treasure::Boomerang => "M4 5q16-3 16 15-3 2-4-1 0-10-11-10-3-1-1-4z",
        Treasure::Spear => "M3 21L15 9M13 6l8-3-3 8z",
        Treasure::Hammer => "M4 21l9-11M9 6l4-4 9 8-4 4z",
        Treasure::Sling => "M12 22v-9L6 4M12 13l6-9M6 4q6 5 12 0",
        Treasure::Bomb => "M10 8a7 7 0 1 0 .1 0zM15 9l3-3q2-2 4-1",
        Treasure::Thorns => "M4 20L20 4M8 16l-4-3M11 13l3 5M14 10l-3-5M17 7l4 3",
        Treasure::Crown => "M4 19L3 7l5 5 4-8 4 8 5-5-1 12z",
        Treasure::Spring => "M6 21h12L6 16l12-4L6 8l12-4H6",
        Treasure::FifthDie => "M4 4h16v16H4zM8 8h0M16 8h0M12 12h0M8 16h0M16 16h0",
        Treasure::Magnet => "M4 3v9a8 8 0 0 0 16 0V3h-5v9a3 3 0 0 1-6 0V3zM4 7h5M15 7h5",
        Treasure::Skates => "M5 3h7v7l8 3v4H5zM3 21h17l2-2M8 17v4M17 17v4",
        Treasure::Rope => "M13 3a7 5 0 1 0 .1 0zM9 13q-5 3 0 5t-4 4",
        Treasure::Wings => "M3 18Q4 4 22 4q-1 4-6 5l3 1q-2 4-7 3l2 2q-4 4-11 3z",
        Treasure::Cloak => "M12 2q5 2 4 7l5 12H3L8 9Q7 4 12 2zM12 11v10",
        Treasure::Bucket => "M4 9h16l-2 12H6zM5 9q7-13 14 0",
        Treasure::Shield => "M12 2l8 3q1 12-8 17Q3 17 4 5zM12 2v20",
        Treasure::Ice => "M12 2v20M3 7l18 10M21 7L3 17M9 4l3 2 3-2M9 20l3-2 3 2",
        Treasure::Chalk => "M8 17l-3-3L17 2l3 3zM3 21q5-2 9 0t9-1",
        Treasure::Leech => "M12 2q8 10 7 14a7 6 0 0 1-14 0Q4 12 12 2zM9 15h6M12 12v6",
    })
}
