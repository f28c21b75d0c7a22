//! Templates of a game's lines, for use in the referee's messages.

use crate::engine::referee::ruling::{Ruling, Shortfall};

pub(super) use crate::engine::referee::templates::{DECK, SCORES, SEAT, TOTALS, WINNER};

const EXAMPLE: &str = "The created deck of card is as follows: ['2s', '3s', '4s', ...]
At round 1:
The shuffled deck of card is as follows: ['5c', 'As', '9c', 'Qc', ...]
The card at each player is as follows:
Computer1: ['5c', '9c', ...]
Guest: ['As', 'Qc', ...]
The total score of each player is: [11, 15]
The final score at the end of all round is: [11, 15]
The winner is: Guest";

pub(super) fn too_little(lines: Vec<&'static str>) -> Ruling {
    Ruling::TooLittle(Shortfall { lines, example: EXAMPLE, unread: None })
}

/// The ruling when `line` has no clear meaning, and a line like `needed` would have.
pub(super) fn unread(line: usize, needed: &'static str) -> Ruling {
    Ruling::TooLittle(Shortfall { lines: vec![needed], example: EXAMPLE, unread: Some(line) })
}

pub(super) fn listed(items: &mut dyn Iterator<Item = String>) -> String {
    items.collect::<Vec<_>>().join(", ")
}
