//! The course: 24 fixed puzzles, in four chapters that each teach an idea, and a chapter for each twist.

use super::solver::Idea;
use super::{Deal, Origin, Twist};

/// The number of puzzles in a chapter.
pub const CHAPTER_LENGTH: u32 = 6;
/// The number of puzzles in the course that have no twist.
pub const COURSE_LENGTH: u32 = 24;
/// The number of puzzles in a twist's chapter.
pub const TWIST_CHAPTER_LENGTH: u32 = 4;
/// The idea that each chapter teaches. The puzzles of the last need two.
pub const CHAPTERS: [Option<Idea>; 4] =
    [Some(Idea::Bait), Some(Idea::TakeTheTrap), Some(Idea::LetItGo), None];

/// A deal on each line. They were chosen from the generator's output.
const DEALS: &str = include_str!("course.txt");

/// The puzzles of the chapter of `twist`.
pub fn twist_chapter(twist: Twist) -> impl Iterator<Item = Origin> {
    (1..=TWIST_CHAPTER_LENGTH).map(move |number| Origin::Twist(twist, number))
}

/// Every puzzle of the course.
pub fn course() -> impl Iterator<Item = Origin> {
    (1..=COURSE_LENGTH).map(Origin::Number).chain(Twist::ALL.into_iter().flat_map(twist_chapter))
}

/// The index of the puzzle of `origin` among those of the course with no twist.
pub fn course_index(origin: Origin) -> Option<usize> {
    match origin {
        Origin::Number(number @ 1..=COURSE_LENGTH) => Some(number as usize - 1),
        _ => None,
    }
}

/// The deal of the puzzle of `origin`, if it is in the course.
pub fn course_deal(origin: Origin) -> Option<Deal> {
    DEALS.lines().nth(course_index(origin)?)?.parse().ok()
}
