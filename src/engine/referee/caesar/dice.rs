//! Infers a game's dice when the caller has not specified them.

use super::seeds::{SeedAndLibrary, matching};
use crate::engine::caesar::{Sides, validate_sides};
use crate::engine::referee::tokens::{has, key, tokens};

/// This many consecutive rolls are very unlikely to match a seed by chance. It is also the number
/// of rolls in the shortest game.
const CONVINCING_ROLLS: usize = 10;
/// The longest accepted answer in bytes, which is enough for ` 3 × 3`.
const LONGEST_ANSWER: usize = 7;
/// Words that make "3x3" part of a prompt, not an answer to it.
const HINTS: &[&str] = &["example", "ex", "g", "eg", "like", "form*", "such", "max*", "default"];

/// Returns the last dice that the user typed in `lines`, either alone on a line or after a prompt's
/// final `:`, `?` or `>`.
pub(super) fn echoed(lines: &[&str]) -> Option<Sides> {
    let typed = |line: &&str| {
        let start = line.rfind([':', '?', '>']).map_or(0, |sign| sign + 1);
        let (prompt, answer) = line.split_at(start);
        let is_dice = answer.len() <= LONGEST_ANSWER
            && answer.contains(['x', 'X', '×'])
            && matches!(key(answer).as_bytes(), [b'0'..=b'9', .., b'0'..=b'9']);
        let lead_in = prompt.rsplit([')', ']']).next().unwrap_or_default();
        (is_dice && !has(&tokens(lead_in), HINTS)).then(|| validate_sides(answer).ok())
    };
    lines.iter().rev().find_map(typed)?
}

/// Returns the dice with which one of `origins` produces all of `sums`, or a convincing number of
/// the first ones.
pub(super) fn rolled(origins: &[SeedAndLibrary], sums: &[i64]) -> Option<Sides> {
    let (mut best, mut longest, mut is_alone) = (None, 0, false);
    for dice in Sides::all() {
        let run = origins.iter().map(|&origin| matching(origin, dice, sums)).max()?;
        if run > longest {
            (best, longest, is_alone) = (Some(dice), run, true);
        } else if run == longest {
            is_alone = false;
        }
    }
    best.filter(|_| longest >= CONVINCING_ROLLS || is_alone && longest == sums.len())
}

/// Lists one pair of dice for each highest sum from 3 to 10. The rules depend only on that sum.
pub(super) fn of_each_top_sum() -> impl Iterator<Item = Sides> {
    Sides::all().filter(|dice| matches!(dice.get(), [1, _] | [_, 5]))
}
