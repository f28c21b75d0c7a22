//! The swap that comes before the first hand, under that twist.

use super::Deal;
use super::solver::{Idea, Solution};
use super::table::Table;
use super::twist::Rule;

/// Your card, and then the opponent's.
pub type Swap = [u8; 2];

/// Every swap that `deal` allows.
pub fn swaps(deal: &Deal) -> Vec<Swap> {
    let Rule::Swap(seat) = deal.rule else { return Vec::new() };
    deal.cards[0].flat_map(|given| deal.cards[seat].map(move |taken| [given, taken])).collect()
}

/// The best total in `deal` after `swap`, if there is one.
pub fn best_after(deal: &Deal, swap: Option<Swap>) -> i32 {
    let deal = swap.map_or(*deal, |swap| deal.swapped(swap));
    Table::new(&deal).best_total(&deal)
}

/// A swap that leads to the best total, if `deal` has that twist.
pub fn best_swap(deal: &Deal) -> Option<Swap> {
    swaps(deal).into_iter().max_by_key(|&swap| best_after(deal, Some(swap)))
}

/// The idea of making this swap in `deal`, if it looks wrong.
pub fn swap_idea(deal: &Deal, [given, taken]: Swap) -> Option<Idea> {
    let (seat, after) = (deal.holder(taken), deal.swapped([given, taken]));
    let takes_a_hand = || {
        let hands = Solution::of(&after).simplest().hands(&after);
        hands.iter().any(|hand| hand.cards[hand.winner] == given)
    };
    match deal.cards[seat] {
        theirs if taken == theirs.highest() => None,
        theirs if taken != theirs.lowest() => Some(Idea::InBetween),
        _ if takes_a_hand() => Some(Idea::Gift),
        _ => {
            (given > taken && deal.prizes().iter().any(|&prize| prize < 0)).then_some(Idea::Escape)
        }
    }
}
