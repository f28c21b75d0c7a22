//! The course: 24 fixed puzzles, in four chapters that each teach an idea.

use super::solver::Idea;
use super::{Deal, Origin};

/// The number of puzzles in a chapter.
pub const CHAPTER_LENGTH: u32 = 6;
/// The number of puzzles in the course.
pub const COURSE_LENGTH: u32 = 24;
/// The idea that each chapter teaches. The puzzles of the last need two.
pub const CHAPTERS: [Option<Idea>; 4] =
    [Some(Idea::Bait), Some(Idea::TakeTheTrap), Some(Idea::LetItGo), None];

/// A deal on each line. They were chosen from the generator's output.
const DEALS: &str = include_str!("course.txt");

/// The index of the puzzle of `origin` in the course, if it is in it.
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
