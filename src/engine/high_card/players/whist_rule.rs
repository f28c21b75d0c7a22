//! Computes the result of a two-player deal under perfect play, in O(n²) time and without
//! searching.
//!
//! The formula was found by experiment and has not been proved. The tests compare it with minimax
//! on small deals. On full deals they check that it agrees with its own values one hand later.

use super::bits;

/// Returns how many hands the player with the cards `leader` wins against `follower`. Both sets
/// must be the same size.
pub(crate) fn leaders_hands(leader: u64, follower: u64) -> u32 {
    let rising = |set| bits::each(set).collect::<Vec<u64>>();
    // The sets are disjoint, so the larger integer contains the highest card.
    let (strong, weak) = (leader.max(follower), leader.min(follower));
    let both_ways = hands_both_ways(&rising(strong), &rising(weak)) as u32;
    if leader == strong { both_ways / 2 } else { (2 * leader.count_ones() - both_ways) / 2 }
}

/// Returns the hands that `strong` wins if it leads first, plus the hands it wins if `weak` leads
/// first. `strong` has the highest card, and both are sorted in ascending order.
fn hands_both_ways(strong: &[u64], weak: &[u64]) -> usize {
    let Some((_, below_top)) = strong.split_last() else {
        return 0;
    };
    let highest = |count| &below_top[below_top.len() - count..];
    let holding = (1..strong.len()).rfind(|&count| holds(highest(count), weak));
    match holding.unwrap_or(0) {
        count if count < below_top.len() => count + 2,
        _ => 2 * strong.len() - most_contested(strong, weak),
    }
}

/// Pairs `cards` in order with the lowest cards of `weak`, and returns whether they win enough of
/// the pairs. The exact condition is the empirical part of the formula.
fn holds(cards: &[u64], weak: &[u64]) -> bool {
    // The number of pairs won minus the number lost.
    let mut margin = 0;
    let (mut was_below_next, mut spoilt) = (false, false);
    for (place, &card) in cards.iter().enumerate() {
        let wins = card > weak[place];
        margin += if wins { 1 } else { -1 };
        spoilt |= wins && margin >= 2 && was_below_next;
        was_below_next |= card < weak[place + 1];
    }
    margin >= 2 || (margin >= 0 && (cards[0] < weak[0] || !spoilt))
}

/// Returns the largest n below `weak.len()` for which the n highest cards of `weak` win at least
/// half of their pairs with the n lowest cards of `strong`.
fn most_contested(strong: &[u64], weak: &[u64]) -> usize {
    let wins_half = |&count: &usize| {
        let pairs = weak[weak.len() - count..].iter().zip(strong);
        2 * pairs.filter(|(high, low)| high > low).count() >= count
    };
    (1..weak.len()).rfind(wins_half).unwrap_or(0)
}
