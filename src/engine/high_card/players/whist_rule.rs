//! What a deal for two is worth with perfect play on both sides, in O(n²) and with no search.
//!
//! The rule was found by experiment and is not proved. The tests hold it to minimax on small
//! deals, and to its own values one hand later on full ones.

use super::bits;

/// The hands that the holder of `leader` takes against `follower`, which has as many cards.
pub(crate) fn leaders_hands(leader: u64, follower: u64) -> u32 {
    let rising = |set| bits::each(set).collect::<Vec<u64>>();
    // Of two sets with no card in common, the greater holds the highest card.
    let (strong, weak) = (leader.max(follower), leader.min(follower));
    let both_ways = hands_both_ways(&rising(strong), &rising(weak)) as u32;
    if leader == strong { both_ways / 2 } else { (2 * leader.count_ones() - both_ways) / 2 }
}

/// The hands that `strong`, which has the highest card, takes when leading plus when following.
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

/// Whether `cards` hold their own when paired, lowest with lowest, against the lowest of `weak`.
fn holds(cards: &[u64], weak: &[u64]) -> bool {
    // Pairs won less pairs lost.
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

/// How many of `weak`'s highest, short of all, win half their pairs with `strong`'s lowest.
fn most_contested(strong: &[u64], weak: &[u64]) -> usize {
    let wins_half = |&count: &usize| {
        let pairs = weak[weak.len() - count..].iter().zip(strong);
        2 * pairs.filter(|(high, low)| high > low).count() >= count
    };
    (1..weak.len()).rfind(wins_half).unwrap_or(0)
}
