//! Templates of a game's lines, for use in the referee's messages.

use crate::engine::referee::ruling::{Ruling, Shortfall};

pub(super) use crate::engine::referee::templates::{CIPHER, LETTERS, LOSER, ROLL, WORD};

const EXAMPLE: &str = "The randomly generated word is: rlpal
...
Round 12 starting now!
Ada rolled a 5
Bob rolled a 6
Ada's word is: rlpal
Bob's word is: r
Ada has lost the game!
Their encrypted word is lfjuf";

pub(super) fn too_little(lines: Vec<&'static str>) -> Ruling {
    Ruling::TooLittle(Shortfall { lines, example: EXAMPLE, unread: None })
}

/// The ruling when `line` has no clear meaning, and a line like `needed` would have.
pub(super) fn unread(line: usize, needed: &'static str) -> Ruling {
    Ruling::TooLittle(Shortfall { lines: vec![needed], example: EXAMPLE, unread: Some(line) })
}
